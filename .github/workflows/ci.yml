# A push or pull request runs the release job. Every job of ci/matrix runs weekly, and on request.
name: CI

on:
  push:
  pull_request:
  schedule:
    - cron: '17 3 * * 1'
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  list:
    runs-on: ubuntu-24.04
    outputs:
      jobs: ${{ steps.list.outputs.jobs }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - id: list
        run: |
          jobs=$(ci/matrix | jq -Rnc '[inputs | split(" ")[0]]')
          case $GITHUB_EVENT_NAME in push | pull_request) jobs='["release"]' ;; esac
          echo "jobs=$jobs" >>"$GITHUB_OUTPUT"

  run:
    needs: list
    name: ${{ matrix.job }}
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        job: ${{ fromJSON(needs.list.outputs.jobs) }}
    container:
      image: debian:bookworm
      # The tests make network and mount namespaces, and the packaging checks make clean roots.
      options: --privileged --init
    env:
      CCACHE_DIR: /var/cache/ci/ccache
      WEFT_CACHE: /var/cache/ci/weft
      JOB: ${{ matrix.job }}
    steps:
      - name: Install git, so that the checkout is a repository
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git zstd
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/cache@v4
        with:
          path: /var/cache/ci
          key: ${{ matrix.job }}-${{ github.sha }}
          restore-keys: ${{ matrix.job }}-
      - run: ci/matrix "$JOB"

# shellcheck shell=bash
# For the commands under ci/ that run tests written by others.

# shellcheck source=build/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../build/common.sh"
# shellcheck source=build/packages.sh
source "$ROOT/build/packages.sh"
# shellcheck source=build/download.sh
source "$ROOT/build/download.sh"
# shellcheck source=build/tree.sh
source "$ROOT/build/tree.sh"
# shellcheck source=build/compile.sh
source "$ROOT/build/compile.sh"
# shellcheck source=build/test.sh
source "$ROOT/build/test.sh"

export SKIP_SLOW_TESTS=1 SKIP_ONLINE_TESTS=1 SKIP_PERF_SENSITIVE=1
mkdir -p "$TEST_OUT"

# upstream_tests PATH...: the phpt files there, with paths relative to PHP's source.
upstream_tests() { find "${@/#/$TREE/}" -name '*.phpt'; }

# judge KNOWN_FAILURES FOLDER STATUSES...: fails on any failure that the file does not list, as "NAME<tab>REASON".
# Names are relative to the folder.
judge() {
  local known=$1 folder=$2
  shift 2
  awk -F'\t' -v known="$known" -v folder="$folder/" '
    FILENAME == known { if (!/^#/ && $2 != "") listed[$1] = 1; next }
    {
      name = $2
      while (at = index(name, folder)) name = substr(name, 1, at - 1) substr(name, at + length(folder))
      sub(/^# /, "", name)
    }
    $1 ~ /^(PASSED|WARNED)$/ { passed++; if (name in listed) print "listed, but passed here: " name; next }
    $1 ~ /^(SKIPPED|XFAILED|XLEAKED)$/ { skipped++; next }
    $1 == "FAILED" && name in listed { expected++; next }
    { failed++; print $1 " " name }
    END {
      printf "%d passed, %d failed, %d failed as listed, %d skipped\n", passed, failed, expected, skipped
      exit failed || !passed
    }' "$known" "$@"
}

# shellcheck shell=bash
# Runs the benchmarks; bench/README.md describes them.

run_benchmarks() {
  if [[ ${1:-} == core ]]; then
    need_packages "${BUILD_PACKAGES[@]}" libbenchmark-dev
    step "compiling the core's benchmarks" core make_core out/core/release/run
    exec "$ROOT/out/core/release/run" "${@:2}"
  fi
  local beside=() chosen
  build
  chosen=$("$OUT/bin/php" -n "$ROOT/bench/run.php" --list "$@")
  if [[ " $* " != *" --list "* ]] && grep -q ^database/ <<<"$chosen"; then
    need_packages "${SERVER_PACKAGES[@]}"
    beside=("$ROOT/ci/with-servers")
  fi
  exec "${beside[@]}" "$OUT/bin/php" -n "$ROOT/bench/run.php" "$@"
}

# shellcheck shell=bash
# Runs the test suites. Each records one line per test, "STATUS<tab>NAME", and never stops the others.

SUITES=(core model build async database stacks jit docs bench upstream lint)
TEST_OUT=$OUT/test
# These areas test threads or other programs, not the ways in which a coroutine parks.
OTHER_AREAS=(applications code database faults opcache thread thread_channel thread_pool transfer)

# A command that runs the tests beside what they need.
BESIDE=()

record() { printf '%s\t%s\n' "$1" "$2" >>"$RESULTS"; }

# check NAME COMMAND...: one test, which shows its output only if it fails.
check() {
  local name=$1 output
  shift
  if output=$("$@" 2>&1 </dev/null); then
    record PASSED "$name"
  else
    printf '%s\n' "--- $name" "$output"
    record FAILED "$name"
  fi
}

# Others than root get a user namespace, and give up its privileges once the interface is up.
on_loopback_only() {
  local namespaces=(--net) as_before=()
  if ((EUID != 0)); then
    namespaces+=(--map-current-user --keep-caps)
    as_before=(setpriv --inh-caps=-all --ambient-caps=-all)
  fi
  PATH=$PATH:/usr/sbin unshare "${namespaces[@]}" sh -c 'ip link set lo up && exec "$@"' sh "${as_before[@]}" "$@"
}

# phpt_statuses FILE [OPTION...]: runs the tests listed on stdin, and writes "STATUS<tab>PATH" for each to the file.
phpt_statuses() {
  local statuses=$1 list=${1%.*}.list
  shift
  [[ $PROFILE != ?san ]] || set -- "$@" --asan
  if [[ $PROFILE == tsan ]]; then
    local -x TSAN_OPTIONS=suppressions=$ROOT/tests/tsan-suppressions.txt
    # It follows at most 65,536 frames.
    set -- "$@" -d zend.max_allowed_stack_size=2M
  fi
  [[ -t 2 ]] || set -- "$@" --no-color
  sort >"$list"
  : >"$statuses"
  [[ -s $list ]] || die "the suite has no tests"
  # The statuses tell what failed, so a bad exit status means that the runner itself did.
  REPORT_EXIT_STATUS=0 on_loopback_only "${BESIDE[@]}" "$OUT/bin/php" -n "$TREE/run-tests.php" -q -n -j"$JOBS" --no-progress \
    -r "$list" -W "$statuses" "$@" |
    sed '1,/^Running selected tests/d; /^Number of tests/,$d; /^====*$/d; /^Spawning /d; /^$/d'
  # A test that runs others is named as "# PATH: OTHER".
  cut -f2 "$statuses" | sed 's/^# \(.*\): .*/\1/' | sort -u | comm -23 "$list" - | sed 's/^/UNRUN\t/' >"$statuses.unrun"
  cat "$statuses.unrun" >>"$statuses"
}

# run_phpt fail|allow [OPTION...]: runs the tests listed on stdin. The first word says what a skip means.
run_phpt() {
  local skips=$1 statuses=$TEST_OUT/$SUITE.statuses status name
  shift
  # Tests that measure memory cannot run under a sanitizer.
  [[ $PROFILE != ?san ]] || skips=allow
  phpt_statuses "$statuses" --show-diff -g "FAIL,BORK,LEAK,WARN$([[ $skips == allow ]] || echo ,SKIP)" "$@"
  while IFS=$'\t' read -r status name; do
    case $status:$skips in
    PASSED:* | WARNED:*) status=PASSED ;;
    SKIPPED:allow | XFAILED:allow) status=SKIPPED ;;
    *) status=FAILED ;;
    esac
    record "$status" "${name#"$ROOT/"}"
  done <"$statuses"
}

coroutine_tests() {
  local area pruned=()
  for area in "${OTHER_AREAS[@]}"; do pruned+=(-not -path "$ROOT/Zend/tests/async/$area/*"); done
  find "$ROOT/Zend/tests/async" -name '*.phpt' "${pruned[@]}"
}

suite_core() {
  local sanitizer log status
  step "compiling the core's tests" core make_core out/core/{address,thread}/run
  for sanitizer in address thread; do
    log=$LOGS/core-$sanitizer.log status=0
    # Older sanitizer runtimes cannot place their shadow memory among a new kernel's random addresses.
    timeout 600 setarch --addr-no-randomize "$ROOT/out/core/$sanitizer/run" &>"$log" || status=$?
    sed -n "s/^\[ *OK \] \([^ ]*\).*/PASSED\t\1 ($sanitizer)/p" "$log" >>"$RESULTS"
    ((status != 0)) || continue
    grep -v '^\[ *\(RUN\|OK\|-*\) *\]\|^$' "$log"
    record FAILED "GoogleTest with the $sanitizer sanitizer; the log is $log"
  done
}

suite_model() { check "the sleep and wake protocol" "$ROOT/ci/check-model"; }

suite_build() {
  local name
  for name in $("$ROOT/tests/build/scripts.sh"); do check "$name" "$ROOT/tests/build/scripts.sh" "$name"; done
}

suite_async() {
  find "$ROOT/Zend/tests/async" "$ROOT/tests" -name '*.phpt' -not -path "$ROOT/Zend/tests/async/database/*" \
    -not -path "$ROOT/tests/extensions/*" | run_phpt fail
}

suite_database() {
  BESIDE=("$ROOT/ci/with-servers")
  find "$ROOT/Zend/tests/async/database" -name '*.phpt' | run_phpt fail
}

suite_stacks() { coroutine_tests | run_phpt fail -d async.cheap_parking=0; }

suite_jit() {
  coroutine_tests | run_phpt fail -d opcache.enable_cli=1 -d opcache.jit=tracing -d opcache.jit_buffer_size=64M
}

suite_docs() {
  rm -rf "$TEST_OUT/docs"
  local pages
  mapfile -t pages < <(our_files '*.md')
  pages=("${pages[@]/#/$ROOT/}")
  check links "$OUT/bin/php" -n "$ROOT/tests/docs/links.php" "${pages[@]}"
  "$OUT/bin/php" -n "$ROOT/tests/docs/extract.php" "$ROOT" "$TEST_OUT/docs" "${pages[@]}"
  find "$TEST_OUT/docs" -name '*.phpt' | run_phpt fail
}

# Only the workloads' results count here, never their times.
suite_bench() {
  local group
  for group in coroutine join channel crowd thread pool transfer scaling growth; do
    check "$group" env -u PEER_PHP "$OUT/bin/php" -n "$ROOT/bench/run.php" --quick "$group"
  done
}

suite_upstream() { find "$TREE/Zend/tests" -name '*.phpt' | run_phpt allow; }

# tally RESULTS_FILE...
tally() {
  awk -F'\t' '{ count[$1]++ } END {
    printf "%d passed, %d failed%s\n", count["PASSED"], count["FAILED"],
      count["SKIPPED"] ? ", " count["SKIPPED"] " skipped" : "" }' "$@"
}

run_suite() {
  local SUITE=$1 RESULTS=$TEST_OUT/$1.results start=$SECONDS
  : >"$RESULTS"
  say "testing $SUITE"
  strictly "suite_$SUITE"
  ((EXIT_CODE == 0)) || record FAILED "the suite broke off"
  [[ -s $RESULTS ]] || record FAILED "the suite ran no test"
  say "$SUITE took $((SECONDS - start)) s: $(tally "$RESULTS")"
}

# run_tests [SUITE...]
run_tests() {
  local suite results=()
  (($#)) || set -- "${SUITES[@]}"
  for suite; do
    [[ " ${SUITES[*]} " == *" $suite "* ]] || die "there is no suite '$suite'; choose from: ${SUITES[*]}"
  done
  need_test_packages
  case " $* " in
  *" async "*) build fpm ;;
  *" database "* | *" stacks "* | *" jit "* | *" docs "* | *" bench "* | *" upstream "* | *" lint "*) build ;;
  esac
  mkdir -p "$TEST_OUT"
  for suite; do
    run_suite "$suite"
    results+=("$TEST_OUT/$suite.results")
  done
  for suite; do sed -n "s/^FAILED\t/FAILED $suite: /p" "$TEST_OUT/$suite.results"; done
  tally "${results[@]}"
  ! grep -q ^FAILED "${results[@]}"
}

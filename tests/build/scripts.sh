#!/usr/bin/env bash
# usage: scripts.sh [TEST]
#
# Tests ./weft in a scratch checkout, on a two-line stand-in for PHP. With no argument, lists the tests.
set -euo pipefail

PROJECT=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/build/expect.sh
source "$PROJECT/tests/build/expect.sh"

make_upstream() {
  mkdir -p php/{Zend/tests,build,ext/one,sapi/cli}
  touch php/{configure.ac,ext/one/config.m4,sapi/cli/config.m4,{Zend,ext/one}/Makefile.frag,build/Makefile.global}
  touch php/{LICENSE,README.REDIST.BINS,Zend/LICENSE,php.ini-{development,production}}
  ln -s /bin/true php/buildconf
  cp "$PROJECT"/tests/build/upstream/* php/
  tar -cJf php.tar.xz php
}

enter_scratch_checkout() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch"
  make_upstream
  unset WEFT_PROFILE
  export PHP_TARBALL=$scratch/php.tar.xz WEFT_CACHE=$scratch/cache
  mkdir -p checkout/{patches,php-src}
  cd checkout
  cp -r "$PROJECT"/{weft,build,LICENSE} .
  touch patches/series
  printf 'PHP_VERSION=8.4.0\nPHP_SHA256=%s\n' "$(sha256sum <"$PHP_TARBALL" | cut -d' ' -f1)" >php-src/pin
}

# expect_build_failure STEP LOGGED_TEXT
expect_build_failure() {
  local output
  ! output=$(./weft build 2>&1) || expect "a build that passed" failed
  output=${output##*$'\n'}
  expect "$output" "weft: $1"
  expect "$output" " failed; the log is "
  expect "$(cat "${output##* the log is }")" "$2"
}

save_edit() {
  ./weft build
  sed -i "$2" php-src/tree/main.c
  ./weft patches save "$1"
}

test_run_leaves_output_and_status_to_the_script() {
  local output status=0
  output=$(./weft run 'two words') || status=$?
  expect "<$output> $status" "<upstream two words> 3"
}

test_a_second_build_does_nothing() {
  ./weft build
  local before
  before=$(stat -c %y out/release/bin/php)
  expect "<$(./weft build 2>&1)>" "<>"
  expect "$(stat -c %y out/release/bin/php)" "$before"
}

test_a_failed_download_is_named() {
  unset PHP_TARBALL
  mkdir tools
  printf '#!/bin/sh\necho no route >&2\nexit 1\n' | tee tools/apt-get >tools/curl
  chmod +x tools/*
  PATH=$PWD/tools:$PATH expect_build_failure "downloading PHP 8.4.0" "no route"
}

test_a_wrong_checksum_is_named() {
  echo tampered >>"$PHP_TARBALL"
  expect_build_failure "verifying the checksum" FAILED
  [[ ! -e php-src/tree ]]
}

test_a_failed_patch_is_named() {
  save_edit greeting s/upstream/patched/
  sed -i 's/^-\(.*\)upstream/-\1other/' patches/greeting.patch
  expect_build_failure patching "patches/greeting.patch does not apply"
}

test_a_failed_compile_is_named_and_the_next_build_recovers() {
  save_edit slip s/printf/print_f/
  expect_build_failure compiling print_f
  : >patches/series
  expect "$(./weft run script)" "upstream script"
}

test_a_saved_patch_keeps_its_reason_and_builds_afresh() {
  save_edit greeting s/upstream/first/
  sed -i '1s/.*/Greets better./' patches/greeting.patch
  save_edit greeting s/first/second/
  rm -rf out php-src/tree
  expect "$(head -n 1 patches/greeting.patch)" "Greets better."
  expect "$(./weft run script)" "second script"
}

# next_release SED_SCRIPT: makes PHP_TARBALL a release 8.4.1 whose main.c is edited.
next_release() {
  sed -i "$1" ../php/main.c
  mkdir ../php/main
  echo '#define PHP_VERSION "8.4.1"' >../php/main/php_version.h
  tar -C .. -cJf "$PHP_TARBALL" php
}

test_a_moved_pin_builds_the_new_release() {
  save_edit greeting s/upstream/patched/
  next_release '1i // A new first line.'
  expect "$(./weft pin 8.4.1 2>&1)" "every patch applies"
  expect "$(cat php-src/pin)" "PHP_VERSION=8.4.1"
  expect "$(./weft build 2>&1 && head -n 1 php-src/tree/main.c)" "A new first line."
  expect "$(./weft run script)" "patched script"
}

test_a_moved_pin_names_only_the_patches_that_fail() {
  local output
  save_edit greeting s/upstream/patched/
  echo patched >php-src/tree/LICENSE
  ./weft patches save sound
  next_release s/upstream/rewritten/
  ! output=$(./weft pin 8.4.1 2>&1) || expect "a move that passed" failed
  expect "$output" "patches/greeting.patch no longer applies to main.c"
  expect "$output" "1 of 2 patches"
  expect "$(cat out/pin/greeting/main.c.rej)" patched
}

test_the_pin_stays_for_a_wrong_release_or_unsaved_edits() {
  ./weft build
  next_release ''
  expect "$(./weft pin latest 2>&1)" "such as 8.4.0"
  expect "$(./weft pin 8.4.2 2>&1)" "is not PHP 8.4.2"
  echo edit >>php-src/tree/main.c
  expect "$(./weft pin 8.4.1 2>&1)" "unsaved edits"
  expect "$(cat php-src/pin)" "PHP_VERSION=8.4.0"
}

test_new_compiler_flags_rebuild_everything() {
  ./weft build
  sed -i 's/-O2/-O1/' build/compile.sh
  expect "$(./weft build 2>&1)" "compiling 1 file"
}

test_an_installation_takes_options_and_outlives_the_checkout() {
  ./weft install --prefix ../prefix --with-option='two words'
  cd ..
  rm -rf checkout
  expect "$(prefix/bin/php script)" "upstream script"
  expect "$(cat prefix/arguments)" $'\n--with-option=two words'
  [[ -f prefix/share/doc/weft/upstream/Zend/LICENSE ]]
}

test_the_debian_packages_name_what_the_build_needs() {
  local name needed
  needed=" $(sed -n '/^Build-Depends:/,/^[A-Z]/p' "$PROJECT/debian/control" | tr ',\n' '  ') g++ make "
  # shellcheck source=build/packages.sh
  source build/packages.sh
  for name in "${BUILD_PACKAGES[@]}" "${DISTRIBUTION_PACKAGES[@]}"; do expect "$needed" " $name "; done
}

test_the_debian_packages_have_the_engines_version() {
  local version
  version=$(sed -n '1s/^weft (\(.*\)).*/\1/p' "$PROJECT/debian/changelog")
  expect "$(grep 'weft_version =' "$PROJECT/ext/async/module.cpp")" "\"$version\""
}

test_a_prefix_that_make_would_split_is_refused() {
  expect "$(./weft install --prefix '../two words' 2>&1)" "cannot handle spaces"
}

test_an_unknown_suite_is_refused() { expect "$(./weft test nonesuch 2>&1)" "there is no suite 'nonesuch'"; }

test_a_failing_check_fails_the_run() {
  local output
  mkdir ci
  ln -s /bin/false ci/check-model
  ! output=$(./weft test model) || expect "a run that passed" failed
  expect "<${output##*$'\n'}>" "<0 passed, 1 failed>"
}

test_the_matrix_goes_on_after_a_failed_job_and_names_it() {
  local output script
  for script in $("$PROJECT/ci/matrix" | grep -o 'ci/[a-z-]*'); do [[ -x $PROJECT/$script ]] || expect "no such file" "$script"; done
  mkdir ci
  cp "$PROJECT/ci/matrix" ci/
  ln -s /bin/false ci/soak
  ln -s /bin/true ci/graphs
  expect "$(ci/matrix graphs 2>&1)" "every job passed"
  ! output=$(ci/matrix soak graphs 2>&1) || expect "a run that passed" failed
  expect "$output" $'job graphs: ci/graphs\nweft: these jobs failed: soak'
}

if (($# == 0)); then
  compgen -A function test_
else
  enter_scratch_checkout
  "$1"
fi

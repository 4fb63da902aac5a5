# shellcheck shell=bash
# Configures, compiles and installs one profile under out/.

CONFIGURE_OPTIONS=(
  --enable-zts --disable-zend-signals --disable-phpdbg --enable-fpm
  --enable-mbstring --with-openssl --with-curl --enable-sockets --enable-pcntl --with-zlib
  --enable-gd --with-jpeg --with-webp --with-mysqli --with-pdo-mysql --with-pdo-pgsql --with-pgsql
)
# Only make is given these: a sanitizer's stand-ins for libc would mislead configure's probes.
INSTRUMENTATION=
case $PROFILE in
release) COMPILER_FLAGS='-O2 -g1' ;;
debug) INSTRUMENTATION=-g ;;
asan)
  # As upstream's own options do: zend_function is a union that is allocated at the size of one member.
  INSTRUMENTATION='-fsanitize=address,undefined -fno-sanitize=object-size -fno-sanitize-recover=undefined'
  INSTRUMENTATION+=' -DZEND_TRACK_ARENA_ALLOC'
  ;;
tsan) INSTRUMENTATION='-fsanitize=thread -Wno-tsan' ;;
*) die "WEFT_PROFILE must be release, debug, asan or tsan, not '$PROFILE'" ;;
esac
if [[ $PROFILE != release ]]; then
  COMPILER_FLAGS='-O0 -g1 -DWEFT_HOSTILE_SCHEDULES -D_GLIBCXX_ASSERTIONS'
  # Resolvers of indirect functions would run before a sanitizer has started.
  CONFIGURE_OPTIONS+=(ax_cv_have_func_attribute_ifunc=no --enable-debug)
fi
PREFIX=$OUT

configure_profile() {
  cd "$TREE" || return
  ./buildconf --force
  cd "$OUT/build" || return
  # The default include_path: Debian's PHP libraries and tools count on it.
  PEAR_INSTALLDIR=/usr/share/php "$TREE/configure" --prefix="$PREFIX" \
    CC='ccache gcc' CXX='ccache g++' CFLAGS="$COMPILER_FLAGS" CXXFLAGS="$COMPILER_FLAGS" "${CONFIGURE_OPTIONS[@]}"
}

need_configuration() {
  local inputs options="$PREFIX $COMPILER_FLAGS$INSTRUMENTATION ${CONFIGURE_OPTIONS[*]}"
  # make does not notice that flags have changed.
  [[ ! -f $OUT/build/options ]] || is_current "$OUT/build/options" "$options" || rm -rf "$OUT/build"
  mkdir -p "$OUT/build"
  echo "$options" >"$OUT/build/options"
  inputs=$({
    echo "$options"
    cat "$TREE"/configure.ac "$TREE"/{ext,sapi}/*/config*.m4
    cat "$TREE"/{Zend,ext/*}/Makefile.frag "$TREE"/build/Makefile.global
  } | fingerprint)
  is_current "$OUT/build/configured" "$inputs" && return
  step "configuring (about a minute)" configure configure_profile
  echo "$inputs" >"$OUT/build/configured"
}

# Arginfo headers are committed: an ordinary build never regenerates them, whatever their time stamps.
make_php() {
  local libtool=()
  grep -qsx build_libtool_libs=yes "$OUT/build/libtool" || libtool=(LIBTOOL="$ROOT/build/quick-libtool")
  make -C "$OUT/build" --no-print-directory WEFT_ROOT="$ROOT" WEFT_INSTRUMENTATION="$INSTRUMENTATION" "${libtool[@]}" \
    -f Makefile -f <(printf '%%_arginfo.h: %%.stub.php\n') "$@"
}

make_core() { make -C "$ROOT" --no-print-directory -j"$JOBS" -f build/core.mk OUT=out/core "$@"; }

# Turns make's output into one progress line, or a line per tenth when not on a terminal.
show_progress() {
  local total=$1 done=0 shown=0 line
  while IFS= read -r line; do
    [[ $line == *' -c '* && $line != ' ccache '* ]] || continue
    ((++done <= total)) || continue
    if [[ -t 2 ]]; then
      printf '\rweft: compiling %d of %d' "$done" "$total" >&2
    elif ((done * 10 / total > shown && total >= 50)); then
      shown=$((done * 10 / total))
      say "compiling $done of $total"
    fi
  done
  [[ ! -t 2 || $done == 0 ]] || echo >&2
}

compile() {
  make_php -q "$@" &>/dev/null && return
  local log=$LOGS/compile.log total
  total=$(make_php -n "$@" 2>/dev/null | grep -c ' -c ' || true)
  say "compiling $total file$( ((total == 1)) || echo s)"
  make_php -j"$JOBS" --output-sync=target "$@" 2>&1 </dev/null | tee "$log" | show_progress "$total" ||
    fail_with_log "compiling" "$log"
}

# install_binary BUILT INSTALLED: by rename, so that a running copy is left alone.
install_binary() {
  [[ $1 -nt $2 ]] || return 0
  install -D "$1" "$2.new"
  mv "$2.new" "$2"
}

need_development_files() {
  local inputs
  inputs=$(cat "$OUT/build/configured" "$TREE/.git/series" | fingerprint)
  is_current "$OUT/build/installed" "$inputs" && return
  step "installing phpize and the headers" install make_php install-build install-headers install-programs
  echo "$inputs" >"$OUT/build/installed"
}

# with_configured_tree COMMAND...
with_configured_tree() {
  refuse_awkward_path "$ROOT"
  need_build_packages
  mkdir -p "$ROOT/out"
  (
    # Two builds in one checkout would share the tree.
    flock 9
    need_tree
    need_configuration
    "$@"
  ) 9>"$ROOT/out/lock"
}

build_binaries() {
  compile sapi/cli/php
  install_binary "$OUT/build/sapi/cli/php" "$OUT/bin/php"
  if [[ ${1:-} == fpm ]]; then
    compile sapi/fpm/php-fpm
    install_binary "$OUT/build/sapi/fpm/php-fpm" "$OUT/sbin/php-fpm"
  fi
  need_development_files
}

# build [fpm]
build() { with_configured_tree build_binaries "$@"; }

# shellcheck shell=bash
# Installs Weft outside the checkout. PHP compiles its paths in, so this is a build of its own; ccache supplies
# every object that the prefix and the options leave unchanged.

install_everything() {
  make_php install
  local docs=${INSTALL_ROOT:-}$PREFIX/share/doc/weft notice
  install -D -m 644 -t "$docs" "$ROOT/LICENSE" "$TREE"/php.ini-{development,production}
  for notice in $(tree_git ls-files '*LICENSE' README.REDIST.BINS); do
    install -D -m 644 "$TREE/$notice" "$docs/upstream/$notice"
  done
}

# install_weft --prefix DIR [CONFIGURE_OPTION...]: as in PHP, INSTALL_ROOT stages the files under another root.
install_weft() {
  PREFIX=
  while (($#)); do
    case $1 in
    --prefix) PREFIX=${2:-} && shift ;;
    --prefix=*) PREFIX=${1#*=} ;;
    *) CONFIGURE_OPTIONS+=("$1") ;;
    esac
    shift || true
  done
  [[ -n $PREFIX ]] || die "say where to install: ./weft install --prefix DIR [CONFIGURE_OPTION...]"
  PREFIX=$(realpath --canonicalize-missing --no-symlinks "$PREFIX")
  refuse_awkward_path "$PREFIX"
  if ! mkdir -p "${INSTALL_ROOT:-}$PREFIX" || [[ ! -w ${INSTALL_ROOT:-}$PREFIX ]]; then
    die "cannot write to $PREFIX; choose another prefix, or use sudo"
  fi
  OUT=$ROOT/out/install-$PROFILE
  export LOGS=$OUT/logs
  with_configured_tree compile_and_install
  say "installed $PREFIX/bin/php"
}

compile_and_install() {
  compile all
  step "installing into $PREFIX" install install_everything
}

# shellcheck shell=bash
# Installs Weft outside the checkout. PHP compiles its paths in, so this is a build of its own; ccache supplies
# every object that the prefix and the options leave unchanged.

# PHP only installs examples, and php-fpm does not start without these files.
install_fpm_configuration() {
  local folder example
  folder=${INSTALL_ROOT:-}$(sed -n 's/^#define PHP_SYSCONFDIR *"\(.*\)"/\1/p' "$OUT/build/main/build-defs.h")
  [[ -f $folder/php-fpm.conf.default && ! -e $folder/php-fpm.conf ]] || return 0
  for example in "$folder"/{php-fpm,php-fpm.d/www}.conf.default; do
    [[ -e ${example%.default} ]] || cp "$example" "${example%.default}"
  done
}

install_documents() {
  local docs=${INSTALL_ROOT:-}$PREFIX/share/doc/weft notice
  install -D -m 644 -t "$docs" "$ROOT/LICENSE" "$TREE"/php.ini-{development,production}
  # The templates would bring back a lock that every thread's queries share.
  sed -i 's/^\(mysqlnd.collect_[a-z_]*statistics = \)On$/\1Off/' "$docs"/php.ini-*
  for notice in $(tree_git ls-files '*LICENSE' '*LICENSE.rst' README.REDIST.BINS); do
    install -D -m 644 "$TREE/$notice" "$docs/upstream/$notice"
  done
}

install_everything() {
  make_php install
  install_fpm_configuration
  install_documents
}

# install_weft --prefix DIR [CONFIGURE_OPTION...]: as in PHP, INSTALL_ROOT stages the files under another root.
install_weft() {
  local options=()
  PREFIX=
  while (($#)); do
    case $1 in
    --prefix) PREFIX=${2:-} && shift ;;
    --prefix=*) PREFIX=${1#*=} ;;
    *) options+=("$1") ;;
    esac
    shift || true
  done
  [[ -n $PREFIX ]] || die "say where to install: ./weft install --prefix DIR [CONFIGURE_OPTION...]"
  PREFIX=$(realpath --canonicalize-missing --no-symlinks "$PREFIX")
  refuse_awkward_path "$PREFIX"
  if ! mkdir -p "${INSTALL_ROOT:-}$PREFIX" || [[ ! -w ${INSTALL_ROOT:-}$PREFIX ]]; then
    die "cannot write to $PREFIX; choose another prefix, or use sudo"
  fi
  # A misspelt option would only warn, in a log. FPM's default group, nobody, is nogroup on Debian.
  CONFIGURE_OPTIONS+=(--enable-option-checking=fatal --with-fpm-group="$(id -gn nobody)"
    --mandir="$PREFIX/share/man" --datadir="$PREFIX/share/php" "${options[@]}")
  OUT=$ROOT/out/install-$PROFILE
  export LOGS=$OUT/logs
  with_configured_tree compile_and_install
  say "installed $PREFIX/bin/php"
}

compile_and_install() {
  # phar's first line would name the staged php.
  INSTALL_ROOT='' compile all
  step "installing into $PREFIX" install install_everything
}

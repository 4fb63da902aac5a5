# shellcheck shell=bash
# Regenerates what is made from the stubs: the arginfo headers, with upstream's gen_stub.php, and the API reference.

# gen_stub.php would download PHP-Parser; Debian's signed source package serves instead.
download_php_parser() {
  local scratch
  scratch=$(mktemp -d)
  cd "$scratch" || return
  debian_source php-parser
  mkdir -p "$CACHE/php-parser"
  tar -xf php-parser_*.orig.tar.* -C "$CACHE/php-parser" --strip-components=1
  rm -rf "$scratch"
}

regenerate_arginfo() {
  need_build_packages
  need_tree
  [[ -d $CACHE/php-parser/lib ]] || step "downloading PHP-Parser" php-parser download_php_parser
  local version
  version=$(sed -n 's/^ *[$]version = "\([0-9.]*\)";/\1/p' "$TREE/build/gen_stub.php")
  ln -sfn "$CACHE/php-parser" "$TREE/build/PHP-Parser-$version"
  php "$TREE/build/gen_stub.php" "$ROOT/ext/async"
}

# regenerate_reference [--check]
regenerate_reference() {
  need_build_packages
  php "$ROOT/build/reference.php" "$ROOT" "$@"
}

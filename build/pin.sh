# shellcheck shell=bash
# Moves php-src/pin to another upstream release, and tries the series on it.

# Sets TARBALL to the release that PHP_VERSION names, which no stand-in may replace.
need_exact_release() {
  local successor=$CACHE/php-$PHP_VERSION.successor
  TARBALL=${PHP_TARBALL:-$CACHE/php-$PHP_VERSION.tar.xz}
  [[ -n ${PHP_TARBALL:-} || -f $TARBALL ]] || step "downloading PHP $PHP_VERSION" download download_php
  rm -f "$successor"
  [[ -f $TARBALL ]] || die "found no PHP $PHP_VERSION; download it from php.net and name the file in PHP_TARBALL"
  [[ $(tar -xOf "$TARBALL" --wildcards '*/main/php_version.h') == *"PHP_VERSION \"$PHP_VERSION\""* ]] ||
    die "$TARBALL is not PHP $PHP_VERSION"
}

# try_series FOLDER: applies every hunk that fits, so that one failure is not blamed on later patches too.
try_series() {
  local patch rejects complaints failed=0
  for patch in $(series); do
    complaints=$(git -C "$1/source" apply --reject -C1 --whitespace=nowarn "$ROOT/patches/$patch" 2>&1) && continue
    ((++failed))
    mkdir "$1/${patch%.patch}"
    echo "$complaints" >"$1/${patch%.patch}/log"
    mapfile -t rejects < <(find "$1/source" -name '*.rej' -printf '%P\n' | sort)
    ((${#rejects[@]} == 0)) || (cd "$1/source" && cp --parents "${rejects[@]}" "../${patch%.patch}" && rm "${rejects[@]}")
    say "patches/$patch no longer applies${rejects[*]:+ to ${rejects[*]%.rej}}"
  done
  ((failed == 0)) || die "$failed of $(series | wc -l) patches need repair; the rejected hunks are in $1"
  say "every patch applies; now run ./weft test"
}

# move_pin VERSION
move_pin() {
  local trial=$ROOT/out/pin
  [[ $# == 1 && $1 =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]] || die "name one PHP release, such as $PHP_VERSION"
  # The next build unpacks the tree afresh.
  [[ ! -d $TREE/.git ]] || tree_git diff --quiet HEAD || die "php-src/tree has unsaved edits; run ./weft patches save"
  PHP_VERSION=$1
  need_exact_release
  PHP_SHA256=$(fingerprint <"$TARBALL")
  sed -i "s/^PHP_VERSION=.*/PHP_VERSION=$PHP_VERSION/; s/^PHP_SHA256=.*/PHP_SHA256=$PHP_SHA256/" "$ROOT/php-src/pin"
  say "pinned PHP $PHP_VERSION, with SHA-256 $PHP_SHA256"

  rm -rf "$trial"
  mkdir -p "$trial/source"
  tar -xf "$TARBALL" -C "$trial/source" --strip-components=1 --exclude='*.phpt'
  # Otherwise git would take the patches' paths to be our own repository's.
  git -C "$trial/source" init -q
  try_series "$trial"
}

# shellcheck shell=bash
# Shared by the docker-php-ext commands.

SOURCE=/usr/src/php

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

die() {
  say "$*"
  exit 1
}

usage() {
  sed -n '2,/^set /s/^# \?//p' "$0" >&2
  exit 2
}

# has_extension NAME [PHP_OPTION...]
has_extension() {
  # shellcheck disable=SC2016 # PHP's variables
  php "${@:2}" -r 'exit((int) !extension_loaded($argv[1] === "opcache" ? "Zend OPcache" : $argv[1]));' -- "$1"
}

is_built_in() { has_extension "$1" -n; }

# The mark tells docker-php-ext-install that nobody else asked for the source.
borrow_source() {
  [[ ! -e $SOURCE/.docker-extracted ]] || return 0
  [[ -e $SOURCE ]] || install -D /dev/null "$SOURCE/.docker-borrowed"
  docker-php-source extract
}

return_source() { [[ ! -e $SOURCE/.docker-borrowed ]] || docker-php-source delete; }

# extension_folder NAME|/PATH
extension_folder() {
  local folder=$1
  [[ $folder == /* ]] || folder=$SOURCE/ext/$1
  [[ -n $1 && -f $folder/config.m4 ]] ||
    die "there is no extension '$1'; choose from: $(cd "$SOURCE/ext" && dirname -- */config.m4 | paste -sd' ')"
  echo "$folder"
}

# shellcheck shell=bash

# expect TEXT PART
expect() {
  [[ $1 == *"$2"* ]] && return
  printf 'expected "%s" in:\n%s\n' "$2" "$1" >&2
  exit 1
}

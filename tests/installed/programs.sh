#!/usr/bin/env bash
# Uses the php, phar and phpize that PATH finds, as someone would who has just installed them.
set -euo pipefail

PROJECT=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/build/expect.sh
source "$PROJECT/tests/build/expect.sh"
TMPDIR=$(mktemp -d)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT
cd "$TMPDIR"

thumbnails=$(php "$PROJECT/examples/thumbnails.php")
expect "$thumbnails" "Saved 24 thumbnails"
expect "$(phar version)" "PHP Version:"

cp -r "$PROJECT/examples/extension" .
cd extension
{ phpize && ./configure && make; } &>log || expect "$(<log)" "a build that passed"
# shellcheck disable=SC2016 # PHP's variables
expect "$(php -d extension="$PWD/modules/bell.so" -r '
  $bell = new Bell;
  $heard = Async\spawn($bell->hear(...));
  Async\spawn_thread(fn() => $bell->ring());
  var_dump(Async\await($heard));')" "bool(true)"

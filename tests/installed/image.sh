#!/usr/bin/env bash
# Uses the image's docker-php commands as a Dockerfile would.
set -euo pipefail

# shellcheck source=tests/build/expect.sh
source /checkout/tests/build/expect.sh

# expect_refusal MESSAGE COMMAND...
expect_refusal() {
  local output
  ! output=$("${@:2}" 2>&1) || expect "$output" "a failure"
  expect "$output" "$1"
}

cp "$PHP_INI_DIR/php.ini-development" "$PHP_INI_DIR/php.ini"
expect "$(php -r 'echo php_ini_loaded_file(), " <", ini_get("mysqlnd.collect_statistics"), ">";')" "/usr/local/etc/php/php.ini <>"
[[ -f $PHP_INI_DIR/php.ini-production ]]
expect "$(pecl version)" "PEAR Version"

# Dockerfiles for stock PHP install extensions that Weft has built in.
docker-php-ext-configure gd --with-freetype --with-jpeg
docker-php-ext-configure exif --enable-exif
docker-php-ext-install -j2 gd pdo_mysql opcache exif bcmath
docker-php-ext-enable opcache bcmath
expect "<$(cat "$PHP_INI_DIR"/conf.d/* | xargs)>" "<extension=bcmath extension=exif>"
expect "<$(php -r 'echo Async\await(Async\spawn_thread(fn() => bcmul("6", "7") . exif_tagname(256)));' 2>&1)>" "<42ImageWidth>"
[[ ! -e /usr/src/php ]]

# A source that the user unpacked stays, and so do the lines of the user's ini file.
docker-php-source extract
cp -r /checkout/examples/extension /usr/src/php/ext/bell
printf precision=5 >"$PHP_INI_DIR/conf.d/mine.ini"
docker-php-ext-install --ini-name mine.ini bell
expect "$(php -r 'echo new Bell instanceof Bell, " ", M_PI;')" "1 3.1416"
[[ -d /usr/src/php/ext/bell ]]
docker-php-source delete
[[ ! -e /usr/src/php ]]

echo 'int zend_extension_entry;' | cc -shared -fPIC -xc - -o '/tmp/zend kind.so'
docker-php-ext-enable --ini-name /tmp/zend.ini '/tmp/zend kind.so'
expect "$(</tmp/zend.ini)" 'zend_extension="/tmp/zend kind.so"'

expect_refusal "gd is built in, without --with-avif" docker-php-ext-configure gd --with-avif
expect_refusal "unrecognized options: --with-nonesuch" docker-php-ext-configure calendar --with-nonesuch
expect_refusal "there is no extension 'nonesuch'; choose from: " docker-php-ext-install nonesuch
expect_refusal "nonesuch.so does not exist" docker-php-ext-enable nonesuch
expect_refusal "end in .ini" docker-php-ext-enable --ini-name mine.txt bcmath
expect_refusal usage: docker-php-ext-install

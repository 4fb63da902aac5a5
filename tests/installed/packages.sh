#!/usr/bin/env bash
# usage: packages.sh STEP
#
# The steps of ci/check-packages that run in its root.
set -euo pipefail

# shellcheck source=tests/build/expect.sh
source /checkout/tests/build/expect.sh

apt_install() { apt-get install -y --no-install-recommends "$@"; }

install_alone() {
  apt-get update
  apt_install /checkout/out/packages/weft-cli_*.deb
  expect "$(php -r 'echo Async\await(Async\spawn_thread(fn() => PHP_BINARY));')" /usr/bin/php-weft
  apt_install /checkout/out/packages/weft-{fpm,dev}_*.deb systemd man-db
}

use() {
  local page unit=/lib/systemd/system/weft-fpm.service command
  /checkout/tests/installed/programs.sh
  for page in php phar phpize php-config php-weft php-fpm-weft; do man -w "$page" >/dev/null; done

  echo precision=5 >/etc/weft/conf.d/mine.ini
  expect "$(php -r 'echo php_ini_loaded_file(), " ", M_PI, " ", ini_get("memory_limit");')" "/etc/weft/php.ini 3.1416 -1"
  expect "$(php-fpm-weft -i)" "Loaded Configuration File => /etc/weft/php-fpm-fcgi.ini"
  rm /etc/weft/conf.d/mine.ini

  expect "<$(systemd-analyze verify $unit 2>&1)>" "<>"
  expect "$(systemctl is-enabled weft-fpm)" enabled
  read -ra command < <(sed -n 's/^ExecStart=//p' $unit)
  php /checkout/tests/installed/fpm.php unix:///run/weft/php-fpm.sock "${command[@]}"
  expect "$(</var/log/weft-fpm.log)" "ready to handle connections"
}

has_coroutines() { php -r 'echo function_exists("Async\spawn") ? "yes" : "no";'; }

add_debians_php() {
  apt_install php-cli php-fpm composer
  expect "$(has_coroutines)" no
  update-alternatives --set php /usr/bin/php-weft
  expect "$(has_coroutines)" yes
  expect "$(composer --no-interaction --version)" "Composer version"
}

purge() {
  apt-get purge -y weft-cli weft-fpm weft-dev
  expect "$(has_coroutines)" no
  expect "<$(find /etc /run /usr /var -name '*weft*' -not -path '/var/cache/man/*')>" "<>"
}

"$1"

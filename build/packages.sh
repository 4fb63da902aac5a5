# shellcheck shell=bash
# Installs the Debian packages that a command needs.

# php-cli only runs upstream's VM generator.
BUILD_PACKAGES=(
  autoconf bison ccache g++ git make php-cli pkg-config re2c xz-utils ca-certificates curl debian-archive-keyring
  libabsl-dev
  libcurl4-openssl-dev libjpeg-dev libonig-dev libpng-dev libpq-dev libsqlite3-dev libssl-dev libwebp-dev
  libxml2-dev zlib1g-dev
)
# For the extensions that the Debian packages and the images add.
# shellcheck disable=SC2034 # used by the files that source this one
DISTRIBUTION_PACKAGES=(libargon2-dev libedit-dev libfreetype-dev libsodium-dev)
# None of these starts a service; ci/with-servers runs their programs.
SERVER_PACKAGES=(mariadb-client-core mariadb-server-core postgresql redis-tools)
TEST_PACKAGES=(
  "${SERVER_PACKAGES[@]}" php-guzzlehttp-guzzle php-predis
  clang-format clang-tidy iproute2 libbenchmark-dev libgtest-dev libseccomp-dev mount netbase shellcheck spin
  composer php-parser php-twig phpunit
)

apt_install() {
  local as_root=() no_cluster=/etc/postgresql-common/createcluster.d/weft.conf status=0
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update
  # PostgreSQL's package would otherwise create a database cluster and start it.
  [[ " $* " != *" postgresql "* ]] || "${as_root[@]}" sh -c "mkdir -p ${no_cluster%/*} && echo create_main_cluster = off >$no_cluster"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@" || status=$?
  [[ ! -f $no_cluster ]] || "${as_root[@]}" rm "$no_cluster"
  return "$status"
}

name_missing_tools() {
  local name missing=()
  for name in autoconf bison ccache curl g++ git make php pkg-config re2c xz; do
    command -v "$name" >/dev/null || missing+=("$name")
  done
  for name in absl_flat_hash_map libcurl libjpeg oniguruma libpng libpq sqlite3 openssl libwebp libxml-2.0 zlib; do
    pkg-config --exists "$name" 2>/dev/null || missing+=("$name (development files)")
  done
  ((${#missing[@]} == 0)) || die "install these first: $(printf '%s, ' "${missing[@]}" | sed 's/, $//')"
}

need_packages() {
  if ! command -v apt-get >/dev/null; then
    name_missing_tools
    return
  fi
  local missing
  mapfile -t missing < <(
    dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null | sed -n 's/^installed //p' | sort -u |
      comm -13 - <(printf '%s\n' "$@" | sort -u)
  )
  ((${#missing[@]})) || return 0
  # Ask for the password while the terminal is still attached.
  ((EUID == 0)) || sudo -v || die "installing needs root; ask for these packages: ${missing[*]}"
  step "installing ${missing[*]}" packages apt_install "${missing[@]}"
}

need_build_packages() { need_packages "${BUILD_PACKAGES[@]}"; }
need_test_packages() { need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"; }

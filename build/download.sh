# shellcheck shell=bash
# Gets and verifies upstream's source.

# shellcheck source=php-src/pin
source "$ROOT/php-src/pin"

debian_mirror() {
  # shellcheck disable=SC2016 # $(REPO_URI) is apt's own placeholder
  apt-get indextargets --format '$(REPO_URI)' 'Identifier: Packages' "Label: $1" 2>/dev/null | head -n 1
}

# debian_source PACKAGE[=VERSION]: downloads a trixie source package into the working directory.
# apt checks it against the signed index, in a private state that leaves the system's lists alone.
debian_source() {
  local state=$PWD/apt keyring=/usr/share/keyrings/debian-archive-keyring.gpg security
  security=$(debian_mirror Debian-Security)
  mkdir -p "$state/lists/partial" "$state/cache"
  {
    echo "deb-src [signed-by=$keyring] $(debian_mirror Debian) trixie main"
    [[ -z $security ]] || echo "deb-src [signed-by=$keyring] $security trixie-security main"
  } >"$state/sources.list"
  local apt=(-o "Dir::Etc::sourcelist=$state/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$state/lists" -o "Dir::Cache=$state/cache")
  apt-get "${apt[@]}" update
  local version
  version=$(apt-cache "${apt[@]}" showsrc "$1" | sed -n 's/^Version: //p' | grep -m1 "^${2:-}" || true)
  apt-get "${apt[@]}" source --download-only "$1${version:+=$version}"
}

download_php() {
  local scratch
  mkdir -p "$CACHE"
  scratch=$(mktemp -d "$CACHE/download.XXXXXX")
  # shellcheck disable=SC2064 # the path is local, so expand it now
  trap "rm -rf '$scratch'" EXIT
  cd "$scratch" || return
  if [[ -n $(debian_mirror Debian) ]]; then
    debian_source "php${PHP_VERSION%.*}" "$PHP_VERSION-"
    local file
    file=$(echo php*.orig.tar.xz)
    [[ $file =~ _([0-9.]+)\.orig ]]
    mv "$file" "$CACHE/php-${BASH_REMATCH[1]}.tar.xz"
    # The archive drops superseded versions; remember which signed release stands in for the pin.
    [[ ${BASH_REMATCH[1]} == "$PHP_VERSION" ]] || echo "${BASH_REMATCH[1]}" >"$CACHE/php-$PHP_VERSION.successor"
  else
    curl --fail --location --output php.tar.xz "https://www.php.net/distributions/php-$PHP_VERSION.tar.xz"
    mv php.tar.xz "$CACHE/php-$PHP_VERSION.tar.xz"
  fi
}

# Sets TARBALL.
need_tarball() {
  local successor=$CACHE/php-$PHP_VERSION.successor
  TARBALL=${PHP_TARBALL:-$CACHE/php-$PHP_VERSION.tar.xz}
  if [[ ! -f $TARBALL ]]; then
    [[ -z ${PHP_TARBALL:-} ]] || die "PHP_TARBALL names no file: $PHP_TARBALL"
    [[ -f $successor ]] || step "downloading PHP $PHP_VERSION" download download_php
  fi
  if [[ ! -f $TARBALL ]]; then
    say "Debian no longer has PHP $PHP_VERSION; using $(<"$successor") from its signed index"
    TARBALL=$CACHE/php-$(<"$successor").tar.xz
    return
  fi
  step "verifying the checksum of $TARBALL" checksum sha256sum --check <(echo "$PHP_SHA256  $TARBALL")
}

# shellcheck shell=bash
# Clean Debian roots for the checks of what Weft ships. They are kept in out/roots until the next run.

# shellcheck source=build/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../build/common.sh"
# shellcheck source=build/packages.sh
source "$ROOT/build/packages.sh"

ROOTS=$ROOT/out/roots
BASE_TARBALL=$ROOTS/base.tar
LOGS=$ROOTS/logs
# ccache keeps its results apart by locale.
mapfile -t LOCALE < <(env | grep -E '^(LANG|LC_[A-Z]+)=')

# A root has this machine's release of Debian, and reaches it as this machine does.
make_base_tarball() {
  local release
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  apt-get update
  # shellcheck disable=SC2016 # apt's own placeholders
  apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' 'Identifier: Packages' 'Origin: Debian' |
    sort -u >"$ROOTS/sources.list"
  apt-config dump --no-empty Acquire | grep -v IndexTargets >"$ROOTS/apt.conf"
  # With other headers of the C library, nothing in the compiler cache would match.
  dpkg-query -W -f 'Package: src:glibc\nPin: version ${Version}\nPin-Priority: 990\n' libc-bin >"$ROOTS/preferences"
  mmdebstrap --variant=apt --format=tar --aptopt="$ROOTS/apt.conf" --dpkgopt=force-unsafe-io \
    --setup-hook="upload $ROOTS/preferences /etc/apt/preferences.d/glibc" "$release" "$BASE_TARBALL.new" "$ROOTS/sources.list"
  mv "$BASE_TARBALL.new" "$BASE_TARBALL"
}

# Also sets CACHE_MOUNTS, pairs of OUTSIDE:INSIDE that spare a root from compiling what this machine has compiled.
need_base_tarball() {
  ((EUID == 0)) || die "run this as root"
  need_packages ccache iproute2 mmdebstrap
  local compiled
  compiled=$(ccache --get-config cache_dir)
  mkdir -p "$ROOTS/ccache" "$compiled" "$CACHE/tidy"
  echo "max_size = $(ccache --get-config max_size)" >"$ROOTS/ccache/ccache.conf"
  CACHE_MOUNTS=("$compiled:/root/.cache/ccache" "$ROOTS/ccache:/root/.config/ccache" "$CACHE/tidy:/root/.cache/weft/tidy")
  [[ -f $BASE_TARBALL ]] || step "making a base system" base make_base_tarball
}

# new_root NAME
new_root() {
  need_base_tarball
  rm -rf --one-file-system "${ROOTS:?}/$1"
  mkdir "$ROOTS/$1"
  tar -xf "$BASE_TARBALL" -C "$ROOTS/$1"
  cp --remove-destination /etc/{hosts,resolv.conf} "$ROOTS/$1/etc"
}

# in_root NAME COMMAND...: the checkout is at /checkout. Mounts and processes end with the command.
in_root() {
  local root=$ROOTS/$1
  shift
  # shellcheck disable=SC2016 # the inner shell's variables
  unshare --mount --pid --fork --kill-child bash -ec '
    for pair in "$0:" /dev:/dev /sys:/sys $1; do mount --rbind --mkdir "${pair%:*}" "$0${pair#*:}"; done
    mount --bind --mkdir -o ro "$2" "$0/checkout"
    mount -t proc proc "$0/proc"
    chroot "$0" "${@:3}"' "$root" "${CACHE_MOUNTS[*]}" "$ROOT" \
    env -i HOME=/root PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive \
    "${LOCALE[@]}" WEFT_JOBS="$JOBS" "$@"
}

# shellcheck shell=bash
# Builds the Debian packages that debian/ describes.

PACKAGING=$ROOT/out/packaging

# debhelper writes into its working directory and the one above, so it gets a folder of its own.
build_debs() {
  rm -rf "$PACKAGING"
  mkdir -p "$PACKAGING/weft"
  cd "$PACKAGING/weft" || return
  cp -r "$ROOT"/{debian,docs,NEWS,README.md,UPGRADING} .
  ln -s "$ROOT/weft" .
  WEFT_CONFIGURE_OPTIONS=${*@Q} dpkg-buildpackage --build=binary --no-sign
  rm -rf "$ROOT/out/packages"
  install -D -m 644 -t "$ROOT/out/packages" "$PACKAGING"/weft*_*
}

# package_weft [CONFIGURE_OPTION...]
package_weft() {
  command -v dpkg >/dev/null || die "packages are built on Debian; elsewhere, use ./weft install"
  refuse_awkward_path "$ROOT"
  need_packages "${BUILD_PACKAGES[@]}" "${DISTRIBUTION_PACKAGES[@]}" build-essential debhelper libsystemd-dev
  step "building the packages (about ten minutes at first)" package build_debs "$@"
  say "the packages are in $ROOT/out/packages"
}

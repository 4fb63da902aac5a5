# shellcheck shell=bash
# Keeps php-src/tree equal to upstream, plus the patch series, plus links to our folders.
#
# The tree is a git checkout: the tag `upstream` is the tarball and HEAD has the series applied.
# Series are applied in a scratch index, so that only files whose content changes get a new time stamp.

tree_git() { git -C "$TREE" -c user.name=weft -c user.email=weft@localhost -c commit.gpgsign=false -c gc.auto=0 "$@"; }
scratch_git() { GIT_INDEX_FILE=$TREE/.git/scratch-index tree_git "$@"; }

series() { grep -v '^#' "$ROOT/patches/series" || true; }

series_fingerprint() { series | (cd "$ROOT/patches" && xargs -r cat) | fingerprint; }

unpack_tree() {
  rm -rf "$TREE"
  mkdir -p "$TREE"
  tar -xf "$TARBALL" -C "$TREE" --strip-components=1
  tree_git init -q
  # No patch touches the tests, which are most of the tarball, or the generated VM.
  tree_git -c core.compression=0 add -- . ':!*.phpt' ':!Zend/zend_vm_execute.h' ':!Zend/zend_vm_handlers.h' \
    ':!Zend/zend_vm_opcodes.[ch]'
  tree_git commit -qm upstream
  tree_git tag upstream
}

# index_series [LAST]: fills the scratch index with upstream and the patches before LAST.
index_series() {
  local patch
  scratch_git read-tree upstream
  for patch in $(series); do
    [[ $patch != "${1:-}" ]] || break
    scratch_git apply --cached -C1 --whitespace=nowarn "$ROOT/patches/$patch" || {
      echo "patches/$patch does not apply" >&2
      return 1
    }
  done
}

commit_series() { tree_git commit-tree -p upstream -m series "$(scratch_git write-tree)"; }

apply_series() {
  index_series
  # Keeps unsaved edits, and refuses to overwrite them.
  tree_git checkout -q --merge --detach "$(commit_series)"
  [[ -z $(tree_git ls-files --unmerged) ]] || {
    echo "unsaved edits in $TREE conflict with the series" >&2
    return 1
  }
}

link_our_sources() {
  local path
  for path in Zend/async Zend/tests/async ext/async sapi/thread; do
    [[ -L $TREE/$path ]] || ln -sr "$ROOT/$path" "$TREE/$path"
  done
  for path in "$ROOT"/ext/opcache/*.h; do
    [[ ! -f $path || -L $TREE/ext/opcache/${path##*/} ]] || ln -sr "$path" "$TREE/ext/opcache/"
  done
}

need_tree() {
  if ! is_current "$TREE/.git/pin" "$PHP_SHA256"; then
    need_tarball
    step "unpacking PHP" unpack unpack_tree
    echo "$PHP_SHA256" >"$TREE/.git/pin"
    rm -rf "$ROOT"/out/*/build
  fi
  local patches
  patches=$(series_fingerprint)
  if ! is_current "$TREE/.git/series" "$patches"; then
    step "patching PHP" patch apply_series
    echo "$patches" >"$TREE/.git/series"
  fi
  link_our_sources
}

patch_reason() { sed '/^diff --git /,$d' "$1"; }

# save_patch NAME: keeps the patch's reason.
save_patch() {
  local name=${1%.patch}.patch edits before reason
  local file=$ROOT/patches/$name
  need_tree
  edits=$(tree_git diff HEAD)
  [[ -n $edits ]] || die "php-src/tree has no edits to save"
  index_series "$name"
  before=$(scratch_git write-tree)
  if [[ -f $file ]]; then
    reason=$(patch_reason "$file")
    ! grep -q '^diff --git ' "$file" || scratch_git apply --cached -C1 --whitespace=nowarn "$file"
  fi
  scratch_git apply --cached -C1 --whitespace=nowarn <<<"$edits" ||
    die "the edits overlap a later patch; save them to that one"
  {
    printf '%s\n\n' "${reason:-Reason:}"
    tree_git diff "$before" "$(scratch_git write-tree)" | grep -v '^index '
  } >"$file"
  series | grep -qxF "$name" || echo "$name" >>"$ROOT/patches/series"
  index_series
  tree_git reset -q "$(commit_series)"
  series_fingerprint >"$TREE/.git/series"
  say "saved patches/$name; its first lines should say why it exists"
}

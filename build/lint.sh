# shellcheck shell=bash
# Formats and lints our own files. Upstream's are left as they are.

MOST_PATCHED_LINES=2500

# our_files PATTERN...: tracked or new, relative to the root.
our_files() {
  git -C "$ROOT" ls-files --cached --others --exclude-standard -- "$@" |
    (cd "$ROOT" && while read -r file; do [[ ! -f $file ]] || echo "$file"; done)
}
cpp_files() { our_files '*.cpp' '*.c' '*.h' ':!*_arginfo.h'; }
shell_files() {
  git -C "$ROOT" grep --untracked -lE '^(#!.*[/ ](ba)?sh|# shellcheck shell=.*)$' -- ':!*.md' ':!*.phpt'
}

# format_files [FILE...]
format_files() {
  need_packages clang-format
  if (($#)); then
    clang-format -i "$@"
    return
  fi
  cpp_files | (cd "$ROOT" && xargs clang-format -i)
  local readme
  readme=$(patches_readme)
  echo "$readme" >"$ROOT/patches/README.md"
}

is_formatted() {
  local unformatted
  unformatted=$(clang-format --dry-run --Werror --ferror-limit=1 "$@" 2>&1) ||
    die "run ./weft format:"$'\n'"$unformatted"
}

patches_readme() {
  sed '/^| Patch |/,$d' "$ROOT/patches/README.md"
  printf '%s\n' '| Patch | Why it exists |' '|---|---|'
  local patch
  for patch in $(series); do
    printf '| [%s](%s) | ' "${patch%.patch}" "$patch"
    { patch_reason "$ROOT/patches/$patch" | sed 's/[\|<*]/\\&/g' && echo '|'; } | paste -sd' ' | tr -s ' '
  done
}

patches_are_in_order() {
  local patch lines
  diff <(series | sort) <(our_files 'patches/*.patch' | sed 's|^patches/||' | sort) ||
    die "patches/series must list each patch once"
  for patch in $(series); do
    [[ $(patch_reason "patches/$patch") =~ [a-z]\ [a-z] ]] || die "patches/$patch must start with its reason"
  done
  lines=$(cat patches/*.patch | git apply --numstat | awk '{ lines += $1 + $2 } END { print lines }')
  ((lines < MOST_PATCHED_LINES)) || die "the patches change $lines lines; move logic into our own sources"
  diff patches/README.md <(patches_readme) || die "run ./weft format"
}

# A generated header records the hash of its stub.
arginfo_is_current() {
  local stub
  for stub in $(our_files '*.stub.php'); do
    grep -q "Stub hash: $(sha1sum <"$stub" | cut -d' ' -f1)" "${stub%.stub.php}_arginfo.h" ||
      die "$stub has changed; run ./weft arginfo"
  done
}

# The linker silently merges the inline members of two types with one name.
type_names_are_unique() {
  # shellcheck disable=SC2016 # an awk program
  our_files Zend/async ext sapi | grep '\.\(h\|cpp\)$' | xargs awk '
    FNR == 1 || /^}  \/\/ namespace$/ { hidden = 0 }
    /^namespace \{/ { hidden = 1 }
    !hidden && /^(class|struct) [A-Za-z_]+( final)?( :| \{|$)/ {
      if ($2 in home) { print $2 " is defined in both " home[$2] " and " FILENAME; clash = 1 }
      home[$2] = FILENAME
    }
    END { exit clash }'
}

# tidy FILE FLAG...: a pass is remembered by the content of the file and of our headers that it includes.
tidy() {
  local file=$1 inputs passed
  shift
  inputs=$(g++ "$@" -MM -MT '' "$file") || return
  # shellcheck disable=SC2086 # a list of paths
  passed=$CACHE/tidy/$({ echo "$TIDY_VERSION $PHP_SHA256" && cat .clang-tidy ${inputs//[:\\]/}; } | fingerprint)
  [[ -f $passed ]] || { clang-tidy --quiet "$file" -- "$@" -w && touch "$passed"; }
}

tidy_all() {
  local file flags TIDY_VERSION
  TIDY_VERSION=$(clang-tidy --version)
  read -ra flags < <(make_php -s weft-flags | sed 's/-fno-lifetime-dse//')
  mkdir -p "$CACHE/tidy"
  for file in $(our_files '*.cpp'); do
    (($(jobs -pr | wc -l) < JOBS)) || wait -n
    check "clang-tidy $file" tidy "$file" "${flags[@]}" &
  done
  wait
}

suite_lint() {
  local files
  cd "$ROOT" || return
  mapfile -t files < <(cpp_files)
  check clang-format is_formatted "${files[@]}"
  mapfile -t files < <(shell_files)
  check shellcheck shellcheck --external-sources "${files[@]}"
  check "arginfo headers" arginfo_is_current
  check "API reference" regenerate_reference --check
  check "type names" type_names_are_unique
  check patches patches_are_in_order
  tidy_all
}

# shellcheck shell=bash
# Paths, progress and failure reports shared by the build scripts.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
PROFILE=${WEFT_PROFILE:-release}
TREE=$ROOT/php-src/tree
OUT=$ROOT/out/$PROFILE
LOGS=$OUT/logs
CACHE=${WEFT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/weft}
JOBS=${WEFT_JOBS:-$(nproc)}
export ROOT PROFILE TREE OUT LOGS CACHE JOBS

# Relative paths let every checkout share one compiler cache.
export CCACHE_BASEDIR=$ROOT CCACHE_NOHASHDIR=1

# Progress goes to stderr, so that `weft run` leaves stdout to the script.
say() { printf 'weft: %s\n' "$*" >&2; }

die() {
  say "$*"
  exit 1
}

# fail_with_log WHAT LOG
fail_with_log() {
  tail -n 30 "$2" >&2
  die "$1 failed; the log is $2"
}

# strictly COMMAND...: stops the command at its first failure, and sets EXIT_CODE.
strictly() {
  # A subshell that is not part of a condition keeps `set -e` in force for shell functions.
  set +e
  (
    set -e
    "$@"
  )
  EXIT_CODE=$?
  set -e
}

# step WHAT LOG_NAME COMMAND...: runs the command with its output in a log.
step() {
  local what=$1 log=$LOGS/$2.log
  shift 2
  say "$what"
  mkdir -p "$LOGS"
  strictly "$@" &>"$log" </dev/null
  ((EXIT_CODE == 0)) || fail_with_log "$what" "$log"
}

refuse_awkward_path() {
  [[ $1 != *[[:space:]\'\"\$\`\\\;\&\|\(\)\<\>\#%:*?]* ]] ||
    die "PHP's makefiles cannot handle spaces or shell punctuation in a path: $1"
}

fingerprint() { sha256sum | cut -d' ' -f1; }

# is_current STAMP_FILE FINGERPRINT
is_current() { [[ -f $1 && $(<"$1") == "$2" ]]; }

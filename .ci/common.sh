# shellcheck shell=bash
# What every script here starts with. Each can be run alone, once `.ci/setup` has been.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

root=$PWD
tools=${SUDOKU_CI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/libsudoku-ci}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export root PATH=$tools/venv/bin:$PATH CARGO_INCREMENTAL=0

if [[ -z ${SUDOKU_PUZZLES:-} && -d ../shared/puzzles ]]; then
    SUDOKU_PUZZLES=$(realpath ../shared/puzzles)
    export SUDOKU_PUZZLES
fi

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Usage: expect_equal WHAT EXPECTED ACTUAL
expect_equal() {
    [[ $3 == "$2" ]] || fail "$1: expected '$2', got '$3'"
    echo "ok      $1"
}

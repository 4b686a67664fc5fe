# shellcheck shell=bash
# What every script here starts with. Each can be run alone, once `.ci/setup` has been.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

root=$PWD
tools=${SUDOKU_CI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/libsudoku-ci}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export root PATH=$tools/venv/bin:$PATH CARGO_INCREMENTAL=0

CHROMIUM=${CHROMIUM:-$(command -v chromium || true)}
export CHROMIUM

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

reference=001003960040097000087000005000009340050000006000160200000600009600000100003080000
solution=521843967346597812987216435862759341154328796739164258478631529695472183213985674

# Usage: expect_solver WHAT COMMAND...
# The command, given a puzzle, solves the reference example and reports a clashing grid.
expect_solver() {
    local what=$1 output
    shift
    output=$("$@" "$reference")
    [[ $output == "$(<"$root/tests/cases/reference-output.txt")" || $output == "$solution 258 retries" ]] ||
        fail "$what printed: $output"
    if output=$("$@" "1${reference:1}" 2>&1) || ! grep -qiE 'clash|both hold|r1c1.*r1c3' <<<"$output"; then
        fail "$what, on a clashing grid, printed: $output"
    fi
    echo "ok      $what"
}

# Installs into $prefix, and lets pkg-config and the loader find it there.
install_in_scratch() {
    prefix=$scratch/prefix
    make install PREFIX="$prefix" >/dev/null
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig LD_LIBRARY_PATH=$prefix/lib
}

# Usage: expect_cmake_project WHAT LINES TARGET CMAKE_ARGUMENTS...
# A new CMake project that gets the library by LINES builds the C example.
expect_cmake_project() {
    local project
    project=$(mktemp -d -p "$scratch")
    cp "$root/examples-c/solve.c" "$project/"
    printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' 'project(app C)' "$2" \
        'add_executable(app solve.c)' "target_link_libraries(app PRIVATE $3)" >"$project/CMakeLists.txt"
    cmake -S "$project" -B "$project/build" "${@:4}" >/dev/null
    cmake --build "$project/build" >/dev/null
    expect_solver "$1" env -u LD_LIBRARY_PATH "$project/build/app"
}

# Runs a command with the Rust that has WebAssembly's standard library, and with wasm-opt.
with_wasm_tools() {
    CARGO=$tools/rust/bin/cargo RUSTC=$tools/rust/bin/rustc PATH=$tools/binaryen/bin:$PATH "$@"
}

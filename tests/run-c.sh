#!/bin/sh
# Usage: run-c.sh LIBRARY_FOLDER [NAME]
# Builds and runs the C tests, the examples and the programs in the docs and the header (or those whose path holds
# NAME), linked both shared and static. They are left in LIBRARY_FOLDER/c.
set -eu
lib=$(cd "$1" && pwd)
out=$lib/c
passed=0
skipped=0
failed=0

# For the tests that load the library themselves.
SUDOKU_LIBRARY=$lib/libsudoku.$([ "$(uname)" = Darwin ] && echo dylib || echo so)
export SUDOKU_LIBRARY

# Runs one check, and shows its output unless it passes. Status 77 means that it cannot run here.
check() {
    label=$1
    shift
    status=0
    ("$@") >"$out/log" 2>&1 </dev/null || status=$?
    case $status in
    0) passed=$((passed + 1)) && echo "ok      $label" ;;
    77) skipped=$((skipped + 1)) && echo "skipped $label: $(cat "$out/log")" ;;
    *) failed=$((failed + 1)) && echo "FAILED  $label" && cat "$out/log" ;;
    esac
}

# Tests run in the checkout, to reach tests/cases. What the docs' programs write stays out of it.
build_and_run() {
    source=$1
    program=$2
    shift 2
    ${CC:-cc} -std=c99 -Wall -Wextra -Wpedantic -Werror -O1 -g -Iinclude "$source" -o "$program" \
        "$@" -pthread -ldl -lm || return
    case $source in "$out"/*) cd "$out/docs" ;; esac
    "$program"
}

prints_reference() {
    "$1" | cmp - tests/cases/reference-output.txt
}

exports_only_our_names() {
    nm -D --defined-only "$SUDOKU_LIBRARY" >"$out/symbols" || return
    ! grep -v ' sudoku_' "$out/symbols"
}

rm -rf "$out"
mkdir -p "$out/shared" "$out/static"
tests/doc-blocks.sh c c "$out/docs"
sed -n '/^ \*     #include <stdio.h>/,/^ \*     }/s/^ \*//p' include/sudoku.h >"$out/docs/header.c"

for source in tests/c/*.c examples-c/*.c "$out"/docs/*.c; do
    path=${source#"$out"/}
    case $path in *"${2:-}"*) ;; *) continue ;; esac
    # A block without a main function is a fragment.
    grep -qs 'main *(' "$source" || continue
    name=$(echo "${path%.c}" | tr / -)
    check "$path, shared" build_and_run "$source" "$out/shared/$name" -L"$lib" -lsudoku -Wl,-rpath,"$lib"
    check "$path, static" build_and_run "$source" "$out/static/$name" "$lib/libsudoku.a"
    if [ "$path" = examples-c/solve.c ]; then
        check "$path prints the reference output" prints_reference "$out/shared/$name"
    fi
done
if [ "$(uname)" = Linux ]; then
    check "only sudoku_* is exported" exports_only_our_names
fi

echo "$passed passed, $failed failed, $skipped skipped"
[ "$failed" -eq 0 ]

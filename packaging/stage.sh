#!/bin/sh
# Usage: stage.sh CARGO_OUTPUT_FOLDER FOLDER
# Lays out in FOLDER all that is installed, but for the files that name the place of the others.
set -eu
. "$(dirname "$0")/names.sh"
built=$1
stage=$2
share=$stage/share

rm -rf "$stage"
mkdir -p "$stage/bin" "$stage/include" "$stage/lib/cmake/sudoku" "$share/doc/libsudoku" "$share/man/man1" \
    "$share/bash-completion/completions" "$share/zsh/site-functions" "$share/fish/vendor_completions.d"
"$source/packaging/link.sh" "$built" "$stage/lib"
pointer_size=$(${CC:-cc} -dM -E -xc /dev/null | sed -n 's/^#define __SIZEOF_POINTER__ //p')
sed "s|@VERSION@|$version|; s|@POINTER_SIZE@|$pointer_size|" \
    "$source/packaging/sudoku-config-version.cmake.in" >"$stage/lib/cmake/sudoku/sudoku-config-version.cmake"
cp -R "$source"/include/* "$stage/include/"
cp "$source"/LICENSE-* "$source/cli/LICENSE-FONT" "$source/README.md" "$share/doc/libsudoku/"

cp "$built/sudoku" "$stage/bin/"
"$built/sudoku" manual "$share/man/man1"
"$built/sudoku" completions bash >"$share/bash-completion/completions/sudoku"
"$built/sudoku" completions zsh >"$share/zsh/site-functions/_sudoku"
"$built/sudoku" completions fish >"$share/fish/vendor_completions.d/sudoku.fish"

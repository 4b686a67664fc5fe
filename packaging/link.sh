#!/bin/sh
# Usage: link.sh CARGO_OUTPUT_FOLDER FOLDER
# Makes the libraries that we ship out of those that cargo built, in FOLDER.
set -eu
. "$(dirname "$0")/names.sh"
built=$1
out=$2
mkdir -p "$out"
rm -f "$out"/libsudoku.*

if [ "$system" = Darwin ]; then
    cp "$built/libsudoku.a" "$out/"
    cp "$built/libsudoku.dylib" "$out/$shared"
    install_name_tool -id "$install_name" "$out/$shared"
else
    # Cargo's archive holds Rust's standard library, whose names would clash with those of any
    # other Rust library in a program. So keep what our functions reach, and hide all else.
    object=$out/sudoku.o
    sed -n 's/^[a-z].*[ *]\(sudoku_[a-z0-9_]*\)(.*/\1/p' "$source/include/sudoku.h" >"$out/exports"

    # Sections of the same name stay apart, so that a program's own link can drop each alone.
    # shellcheck disable=SC2046 # One word per function.
    ${LD:-ld} -r --unique --gc-sections --force-group-allocation --strip-debug -o "$object" \
        $(sed 's/^/--require-defined=/' "$out/exports") "$built/libsudoku.a"
    # The link leaves behind the imports of the code that it dropped, and a program would need them.
    ${READELF:-readelf} --syms --wide "$object" | awk '$7 == "UND" && $8 { print $8 }' >"$out/imports"
    ${OBJCOPY:-objcopy} --keep-global-symbols="$out/exports" --strip-unneeded-symbols="$out/imports" \
        --remove-section=.llvmbc --remove-section=.llvmcmd "$object"
    ${AR:-ar} crsD "$out/libsudoku.a" "$object"

    # shellcheck disable=SC2086 # These are lists of flags.
    ${CC:-cc} -shared -o "$out/$shared" "$object" ${LDFLAGS:-} \
        -Wl,-soname,"$soname",--gc-sections,--as-needed,--no-undefined \
        -Wl,-Bsymbolic,-z,relro,-z,now,-z,noexecstack $system_libraries
    rm "$object" "$out/exports" "$out/imports"
fi
ln -s "$shared" "$out/$soname"
ln -s "$soname" "$out/$link_name"

#!/bin/sh
# Usage: install.sh install STAGE | uninstall | dist STAGE FOLDER
# STAGE is what stage.sh laid out. The Makefile sets PREFIX, LIBDIR and DESTDIR.
# shellcheck disable=SC2016 # ${prefix} and ${pcfiledir} are pkg-config's variables.
set -eu
. "$(dirname "$0")/names.sh"
: "${PREFIX=}" "${LIBDIR:=lib}" "${DESTDIR=}"
umask 022

absolute() {
    case $1 in
    /* | '') printf '%s\n' "$1" ;;
    \~/*) printf '%s\n' "$HOME/${1#??}" ;;
    *) printf '%s\n' "$2/$1" ;;
    esac | sed 's|//*|/|g; s|/\./|/|g; s|/$||'
}

prefix=$(absolute "$PREFIX" "$PWD")
libdir=$(absolute "$LIBDIR" "$prefix")
# What was installed, so that `uninstall` needs no build and removes nothing else.
manifest=$prefix/share/doc/libsudoku/installed-files

# Usage: put FILE PLACE. It replaces the old file, which a running program may have mapped.
put() {
    mkdir -p "$DESTDIR${2%/*}"
    rm -f "$DESTDIR$2"
    cp -P "$1" "$DESTDIR$2"
    [ -L "$1" ] || chmod a+rX,go-w "$DESTDIR$2"
    printf '%s\n' "$2" | tee -a "$DESTDIR$manifest"
}

for_sed() { printf '%s\n' "$1" | sed 's/[\\&|]/\\&/g'; }
for_pkg_config() { for_sed "$(printf '%s\n' "$1" | sed "s/[ #'\"]/\\\\&/g")"; }

# Usage: put_filled TEMPLATE FOLDER SED_ARGUMENTS...
put_filled() {
    name=$1 folder=$2
    shift 2
    sed -e "s|@VERSION@|$version|" "$@" "$source/packaging/$name.in" >"$work/$name"
    put "$work/$name" "$folder/$name"
}

# Usage: install_all STAGE PREFIX_FOR_PKG_CONFIG
install_all() {
    mkdir -p "$DESTDIR${manifest%/*}"
    (cd "$1" && find . ! -type d) | sort | while read -r file; do
        case $file in
        ./lib/*) put "$1/$file" "$libdir/${file#./lib/}" ;;
        *) put "$1/$file" "$prefix/${file#./}" ;;
        esac
    done

    case $libdir in
    "$prefix"/*)
        pc_libdir='${prefix}'${libdir#"$prefix"}
        prefix_from_libdir=$(printf '%s\n' "${libdir#"$prefix"/}" | sed 's|[^/][^/]*|..|g')
        ;;
    *) pc_libdir=$libdir prefix_from_libdir=$prefix ;;
    esac
    put_filled sudoku.pc "$libdir/pkgconfig" -e "s|@PREFIX@|$(for_pkg_config "$2")|" \
        -e "s|@LIBDIR@|$(for_pkg_config "$pc_libdir")|" -e "s|@RPATH_FLAG@|$rpath_flag|" \
        -e "s|@SYSTEM_LIBRARIES@|$system_libraries|"
    put_filled sudoku-config.cmake "$libdir/cmake/sudoku" \
        -e "s|@SHARED@|$shared|" -e "s|@INSTALL_NAME@|$install_name|" \
        -e "s|@PREFIX_FROM_LIBDIR@|$(for_sed "$prefix_from_libdir")|" \
        -e "s|@SYSTEM_LIBRARIES@|$(echo "$system_libraries" | tr ' ' ';')|"
    sort -u -o "$DESTDIR$manifest" "$DESTDIR$manifest"
}

uninstall_all() {
    if [ ! -f "$DESTDIR$manifest" ]; then
        echo "libsudoku is not installed in $DESTDIR$prefix; give the PREFIX that make install had" >&2
        exit 1
    fi
    while read -r file; do
        rm -fv "$DESTDIR$file"
        case $file in */cmake/sudoku/*) rmdir "$DESTDIR${file%/*}" 2>/dev/null || true ;; esac
    done <"$DESTDIR$manifest"
    rm "$DESTDIR$manifest"
    rmdir "$DESTDIR${manifest%/*}" 2>/dev/null || true
}

# The loader finds a library in the system's folders only through its cache.
refresh_loader() {
    case $system:$(id -u):$DESTDIR:$libdir in
    Linux:0::/usr/lib* | Linux:0::/usr/local/lib*) ldconfig || true ;;
    esac
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

case $1 in
install)
    install_all "$2" "$prefix"
    refresh_loader
    ;;
uninstall)
    uninstall_all
    refresh_loader
    ;;
dist)
    top=libsudoku-$version-$(uname -m)-$(echo "$system" | tr '[:upper:]' '[:lower:]')
    DESTDIR=$work prefix=/$top libdir=/$top/lib manifest=/installed-files
    install_all "$2" '${pcfiledir}/../..' >/dev/null
    mkdir -p "$3"
    tar -czf "$3/$top.tar.gz" -C "$work" "$top"
    echo "$3/$top.tar.gz"
    ;;
esac

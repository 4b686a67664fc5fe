# shellcheck shell=sh disable=SC2034
# The version and the libraries' file names, for the scripts of this folder.
source=$(cd "$(dirname "$0")/.." && pwd)
system=$(uname)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$source/Cargo.toml")
# Rises only when a program built against an earlier release would break.
abi=0
system_libraries="-lpthread -ldl -lm"

# A program records the install name. On macOS that is relative to its rpath, which has no default.
if [ "$system" = Darwin ]; then
    shared=libsudoku.$version.dylib soname=libsudoku.$abi.dylib link_name=libsudoku.dylib
    install_name=@rpath/$soname rpath_flag=" -Wl,-rpath,\${libdir}"
else
    shared=libsudoku.so.$version soname=libsudoku.so.$abi link_name=libsudoku.so
    install_name=$soname rpath_flag=
fi

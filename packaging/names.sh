# shellcheck shell=sh disable=SC2034
# The version and the libraries' file names, for the scripts of this folder.
source=$(cd "$(dirname "$0")/.." && pwd)
system=$(uname)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$source/Cargo.toml")
# Rises only when a program built against an earlier release would break.
abi=0
system_libraries="-lpthread -ldl -lm"

if [ "$system" = Darwin ]; then
    shared=libsudoku.$version.dylib soname=libsudoku.$abi.dylib link_name=libsudoku.dylib
else
    shared=libsudoku.so.$version soname=libsudoku.so.$abi link_name=libsudoku.so
fi

#!/bin/sh
# Usage: build.sh TARGET_DIR
# Writes the package to TARGET_DIR/npm/package, and packs it into TARGET_DIR/dist.
set -eu
mkdir -p "$1/dist"
target=$(cd "$1" && pwd)
package=$target/npm/package
cd "$(dirname "$0")"
checkout=$(cd ../.. && pwd)

cargo=${CARGO:-cargo}
export CARGO_TARGET_DIR="$target/js"
# Panic messages name source files, and should not say where the package was built.
short_paths="target.wasm32-unknown-unknown.rustflags = [
    '--remap-path-prefix=$checkout=', '--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=']"

# Usage: build_module NAME CARGO_ARGUMENTS...
build_module() {
    name=$1
    shift
    "$cargo" build --locked --release --package libsudoku-js --target wasm32-unknown-unknown \
        --config "$short_paths" "$@"
    "$cargo" run --locked --quiet --package bindgen -- \
        "$CARGO_TARGET_DIR/wasm32-unknown-unknown/release/native.wasm" wasm "$name"
    # In the order of their names, the copies of a generic function lie close enough for gzip to share.
    module=wasm/${name}_bg.wasm
    wasm-opt --debuginfo -Oz --reorder-functions-by-name "$module" -o "$module"
    wasm-opt --strip-debug --strip-producers "$module" -o "$module"
}

build_module full
build_module classic --no-default-features

[ -d "$checkout/node_modules" ] || npm ci --prefix "$checkout" --no-audit --no-fund
rm -rf "$package"
mkdir -p "$package/src" "$package/wasm"
# Beside their sources, the types also serve a page that imports by path.
"$checkout/node_modules/.bin/tsc" --outDir "$package/src"
cp src/*.js "$package/src/"
cp wasm/*.js wasm/*.wasm "$package/wasm/"
cp package.json README.md "$checkout"/LICENSE-* "$package/"
npm pack --loglevel=warn --pack-destination "$target/dist" "$package"

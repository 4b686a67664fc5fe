//! Compiles the plain walk, the yardstick for counting retries.

fn main() {
    println!("cargo::rerun-if-changed=src/plain_walk.c");
    let mut build = cc::Build::new();
    build.file("src/plain_walk.c").std("c99").warnings_into_errors(true);
    build.flag_if_supported("-march=native").compile("plain_walk");
}

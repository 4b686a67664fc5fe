// Runs a Rust test program that is built for WebAssembly. It has no way to print, so a failure shows
// as a trap, whose stack names the test.
import { readFileSync } from "node:fs";
import process from "node:process";

Error.stackTraceLimit = 50;
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);

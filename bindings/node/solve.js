// Solves the puzzle given as an argument: node solve.js PUZZLE
import koffi from "koffi";

const sudoku = koffi.load(process.platform === "darwin" ? "libsudoku.dylib" : "libsudoku.so");
const parse = sudoku.func("int32_t sudoku_parse(const uint8_t *, size_t, _Out_ uint8_t *, void *)");
const solve = sudoku.func("int32_t sudoku_solve(_Inout_ uint8_t *, _Out_ uint64_t *)");
const statusMessage = sudoku.func("const char *sudoku_status_message(int32_t)");

function check(status) {
  if (status !== 0) {
    console.error(statusMessage(status));
    process.exit(1);
  }
}

const text = Buffer.from(process.argv[2] ?? "");
const grid = new Uint8Array(81);
const retries = new BigUint64Array(1);
check(parse(text, text.length, grid, null));
check(solve(grid, retries));
console.log(`${grid.join("")} ${retries[0]} retries`);

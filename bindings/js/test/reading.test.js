import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { enter, format, layout, read, readAll, solve } from "libsudoku";
import { PUZZLE, SOLUTION, command } from "./common.js";

test("a stored game comes back whole", () => {
  const marks = Array.from({ length: 81 }, (_, cell) => (cell === 1 ? [1, 2, 3, 4, 5, 6, 7, 8, 9] : []));
  const games = [
    { ...enter({ puzzle: PUZZLE, title: "月曜日" }, 0, 5), marks },
    { puzzle: PUZZLE, notes: "partial" },
  ];
  for (const game of games) assert.deepEqual(read(JSON.stringify(game)), game);
});

test("moves that do not fit the board are refused", () => {
  const faults = [{ entries: [1] }, { entries: Array(81).fill(10) }, { entries: Array(81).fill(257) },
    { marks: Array(81).fill([10]) }, { marks: Array(81).fill(3) }, { notes: "some" }];
  for (const moves of faults) {
    assert.throws(() => read({ puzzle: PUZZLE, ...moves }), { name: "ArgumentError" });
  }
});

test("another program's saved game has only the player's own moves", () => {
  const { puzzle, entries } = read(`:0000:x:+5${PUZZLE.slice(1)}:::`);
  assert.deepEqual([puzzle, entries.join("")], [PUZZLE, "5".padEnd(81, "0")]);
});

test("symbols of its own stay with a puzzle", () => {
  const lettered = { puzzle: "WXYZYZWXXW......", box: "2x2", symbols: "WXYZ" };
  assert.equal(layout(lettered).symbols, "WXYZ");
  assert.match(solve(lettered), /^WXYZYZWXXW[W-Z]{6}$/);
  assert.deepEqual(read(format(lettered, "json")), lettered);
});

test("bad text is placed", () => {
  assert.throws(() => readAll(`${PUZZLE}\n${PUZZLE.slice(1)}`), { name: "TextError", line: 2, column: 1 });
  assert.throws(() => read(`${PUZZLE}\n${PUZZLE}`), /second puzzle/);
  assert.throws(() => read(""), /no puzzle/);
  assert.throws(() => read('{"puzzle": '), { name: "TextError" });
  assert.throws(() => read(new Uint8Array(81)), { name: "ArgumentError" });
});

test("each style is the command's, and reads back", () => {
  for (const style of ["line", "grid", "wide", "json", "fpuzzles", "link"]) {
    const text = format(PUZZLE, style);
    assert.equal(text.trimEnd(), command(["convert", "--format", style], PUZZLE).trimEnd());
    assert.equal(solve(text), SOLUTION);
  }
});

test("a file is read as the command reads it", () => {
  const text = readFileSync(`${process.env.SUDOKU_CASES}/retries.tsv`, "utf8");
  const expected = command(["convert", "--format", "json"], text).trim().split("\n");
  assert.deepEqual(readAll(text), expected.map((line) => ({ puzzle: JSON.parse(line).puzzle })));
});

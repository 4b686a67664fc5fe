import assert from "node:assert/strict";
import { test } from "node:test";
import * as sudoku from "libsudoku";
import * as classic from "libsudoku/solve";
import { CLASH, PUZZLE, SOLUTION, UNSOLVABLE } from "./common.js";

for (const [name, { solve, ...errors }] of Object.entries({ sudoku, classic })) {
  test(`${name} solves, or says why not`, () => {
    assert.equal(solve(PUZZLE, { unique: true }), SOLUTION);
    assert.equal(solve(`${PUZZLE.replaceAll(".", "0")}\r\n`), SOLUTION);
    assert(sudoku.check(solve(".".repeat(81))).solved);
    assert.throws(() => solve(".".repeat(81), { unique: true }), errors.MultipleSolutionsError);
    assert.throws(() => solve(UNSOLVABLE), errors.NoSolutionError);
    assert.throws(() => solve(CLASH), { name: "ConflictError", cells: ["r1c1", "r1c3"] });
    assert.throws(() => solve(PUZZLE.slice(1)), errors.SudokuError);
    assert.throws(() => solve(null), errors.ArgumentError);
    assert.throws(() => solve(PUZZLE, { uniq: true }), /no key "uniq"/);
  });
}

test("a puzzle may be an array, rows or an object", () => {
  const cells = sudoku.layout(PUZZLE).givens;
  const rows = Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9));
  for (const input of [cells, rows, { puzzle: PUZZLE }]) assert.equal(sudoku.solve(input), SOLUTION);
});

test("it counts and lists", () => {
  const empty = ".".repeat(16);
  assert.equal(sudoku.count(empty), 2);
  assert.equal(sudoku.count(empty, { limit: 1000 }), 288);
  assert.equal(sudoku.count(UNSOLVABLE), 0);
  assert.equal(new Set(sudoku.solutions(empty, { limit: 1000 })).size, 288);
  assert.equal(sudoku.solutions(empty, { limit: 5 }).length, 5);
  assert.throws(() => sudoku.solutions(empty), /limit/);
});

test("a count may pass 32 bits", () => {
  assert.equal(sudoku.count(".".repeat(81), { limit: 2 ** 32 + 1 }), 2 ** 32 + 1);
});

test("the deepest searches fit the stack", () => {
  const large = [
    ".".repeat(625),
    { puzzle: ".".repeat(256), box: "4x4", constraints: [{ type: "anti-king" }] },
    { puzzle: ".".repeat(256), box: "4x4", constraints: [{ type: "thermometer", cells: ["r1c1", "r1c2"] }] },
  ];
  for (const input of large) {
    const solved = { ...sudoku.read(input), puzzle: sudoku.solve(input) };
    assert(sudoku.check(solved).solved);
  }
});

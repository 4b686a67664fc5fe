import assert from "node:assert/strict";
import { test } from "node:test";
import { LimitError, count, format, generate, levels, rate, read, solve, variants } from "libsudoku";
import { PUZZLE, SOLUTION, commandJson } from "./common.js";

const ORDERS = [
  [{}, ""],
  ...levels.map((level) => [{ level }, `--difficulty ${level}`]),
  ...variants.map((name) => [{ variants: [name] }, `--variant ${name}`]),
  [{ symmetry: "rotate180", givens: { min: 28, max: 30 } }, "--symmetry rotate180 --givens 28..30"],
  [{ rating: { min: 7.1 } }, "--rating 7.1.."],
  [{ technique: "x-wing" }, "--technique x-wing"],
  [{ solution: SOLUTION }, `--solution ${SOLUTION}`],
  [{ pattern: PUZZLE }, `--pattern ${PUZZLE}`],
  [{ box: "3x2", level: "beginner" }, "--box 3x2 --difficulty beginner"],
  [{ size: 12 }, "--size 12"],
  [{ size: 16, level: "medium" }, "--size 16 --difficulty medium"],
  [{ size: 25, level: "easy" }, "--size 25 --difficulty easy"],
  [{ size: 7, variants: ["jigsaw"], level: "hard" }, "--size 7 --variant jigsaw --difficulty hard"],
  [{ variants: ["killer"], cageSizes: { max: 3 } }, "--variant killer --cage-size ..3"],
  [{ variants: ["diagonal"], pattern: PUZZLE }, `--variant diagonal --pattern ${PUZZLE}`],
  [{ constraints: [{ type: "anti-king" }] }, "--constraint anti-king"],
  [{ rules: ".Shape~6x6.Renban~R1C1~R1C2" }, "--rules .Shape~6x6.Renban~R1C1~R1C2"],
];

for (const [options, flags] of ORDERS) {
  test(`seeds give the puzzles of: sudoku generate ${flags}`, () => {
    for (const [seed, index] of [[1, 0], [String(2n ** 64n - 1n), 2 ** 32 + 5]]) {
      const line = `generate --seed ${seed} --first ${index} ${flags}`;
      const { puzzle, box, regions, diagonal, constraints, solution } = commandJson(line.trim().split(" "));
      const expected = JSON.parse(JSON.stringify({ puzzle, box, regions, diagonal, constraints, solution }));
      assert.deepEqual(generate({ ...options, seed, index }), { ...expected, seed, index });
    }
  });
}

test("a fresh seed gives its puzzle again", () => {
  const made = generate();
  assert.notEqual(made.seed, generate().seed);
  assert.deepEqual(generate({ seed: made.seed }), made);
});

test("the puzzle of a bigint seed can be stored", () => {
  assert.deepEqual(generate({ seed: 5n }), generate({ seed: 5 }));
  const stored = JSON.parse(JSON.stringify(generate({ seed: 2n ** 53n + 1n })));
  assert.equal(stored.seed, "9007199254740993");
  assert.deepEqual(generate({ seed: stored.seed }), stored);
});

test("a new puzzle goes into every other call, with its rules", () => {
  const killer = generate({ variants: ["killer"], level: "easy", seed: 5n });
  assert.equal(solve(killer), killer.solution);
  assert.equal(count(killer), 1);
  assert.equal(rate(killer).level, "easy");
  for (const style of ["grid", "json", "fpuzzles", "link"]) {
    assert.deepEqual(read(format(killer, style)), read(killer), style);
  }
});

test("a bad order names its fault", () => {
  const faults = [
    [{ level: "tough" }, /beginner, easy/],
    [{ variants: "killer" }, /variants must be an array/],
    [{ variants: ["kiler"] }, /'kiler'/],
    [{ seed: -1 }, /seed/],
    [{ seed: 2 ** 53 }, /seed/],
    [{ seed: 2n ** 64n }, /seed/],
    [{ size: 7 }, /jigsaw/],
    [{ size: 6, box: "3x2" }, /only one/],
    [{ rating: { min: 4.55 } }, /tenths/],
    [{ givens: { max: 16 } }, /17/],
  ];
  for (const [options, message] of faults) {
    assert.throws(() => generate(options), { name: "ArgumentError", message });
  }
  assert.throws(() => generate({ givens: { max: 19 }, attempts: 1, seed: 1 }), LimitError);
});

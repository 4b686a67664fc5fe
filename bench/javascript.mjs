// Times the npm package against @algorithm.ts/sudoku, each through its own API.
//   node javascript.mjs PACKAGE_FOLDER
import { SudokuCreator, SudokuSolver } from "@algorithm.ts/sudoku";
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const ROUNDS = 7;

const entry = (file) => import(pathToFileURL(resolve(process.argv[2], "src", file)));
const full = await entry("index.js");
const classic = await entry("solve.js");

/** Prints the microseconds per item of each contender's best round. The first is the peer. */
function compare(title, contenders) {
  const best = contenders.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    contenders.forEach(({ items, work }, place) => {
      const start = performance.now();
      for (const item of items) work(item);
      best[place] = Math.min(best[place], (1000 * (performance.now() - start)) / items.length);
    });
  }
  console.log(`\n| ${title} | µs | Times as fast |\n|---|--:|--:|`);
  contenders.forEach(({ name }, place) => {
    console.log(`| ${name} | ${best[place].toFixed(1)} | ${(best[0] / best[place]).toFixed(1)} |`);
  });
}

function solving(file) {
  const lines = readFileSync(file, "utf8").trim().split("\n").map((line) => line.slice(0, 81));
  // The peer counts digits from 0, and has -1 for a blank. Its input is made beforehand.
  const boards = lines.map((line) => Array.from(line, (cell) => (Number(cell) || 0) - 1));
  const solver = new SudokuSolver({ childMatrixWidth: 3 });
  const solution = new Array(81).fill(0);
  lines.forEach((line, index) => {
    assert(solver.solve(boards[index], solution));
    const expected = solution.map((digit) => digit + 1).join("");
    assert.deepEqual([full.solve(line), classic.solve(line)], [expected, expected]);
  });
  compare("Solving top1465", [
    { name: "@algorithm.ts/sudoku", items: boards, work: (board) => solver.solve(board, solution) },
    { name: "libsudoku", items: lines, work: (line) => full.solve(line) },
    { name: "libsudoku/solve", items: lines, work: (line) => classic.solve(line) },
  ]);
}

/** At difficulty 1 the peer tries to take away every given, as `generate` does. */
function generating() {
  const creator = new SudokuCreator({ childMatrixWidth: 3 });
  const indices = (length) => Array.from({ length }, (_, index) => index);
  const theirs = () => creator.createSudoku(1).puzzle.filter((digit) => digit >= 0).length;
  const ours = (index) => full.generate({ seed: 1, index }).puzzle.replaceAll(".", "").length;
  const contenders = [
    { name: "@algorithm.ts/sudoku", items: indices(50), work: theirs },
    { name: "libsudoku", items: indices(2000), work: ours },
  ];
  for (const contender of contenders) {
    const { items, work } = contender;
    const givens = items.reduce((sum, item) => sum + work(item), 0) / items.length;
    contender.name += `, ${givens.toFixed(1)} givens`;
  }
  compare("Generating", contenders);
}

const collection = resolve(process.env.SUDOKU_PUZZLES ?? ".", "top1465.txt");
if (existsSync(collection)) solving(collection);
else console.log("Left out: top1465.txt (set SUDOKU_PUZZLES to its folder).");
generating();

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, draw, effort, enter, generate, hint, layout, rate, steps } from "libsudoku";
import { PUZZLE, SOLUTION, command, commandJson } from "./common.js";

const NEEDS_NESTED_CHAINS =
  "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

test("ratings and steps are the command's", () => {
  const killer = JSON.stringify(generate({ variants: ["killer"], level: "hard", seed: 1 }));
  for (const puzzle of [PUZZLE, killer, NEEDS_NESTED_CHAINS]) {
    const { er, ep, ed, level, hardest, techniques, ...rest } = commandJson(["rate"], puzzle);
    assert.deepEqual(rate(puzzle), { er, ep, ed, level, hardest, techniques });
    assert.equal(effort(puzzle), rest.effort);
  }
  for (const puzzle of [PUZZLE, killer]) {
    const expected = commandJson(["steps"], puzzle).steps;
    assert.deepEqual(steps(puzzle, { messages: true }), expected);
    for (const step of expected) {
      delete step.nudge_message;
      delete step.explanation_message;
    }
    assert.deepEqual(steps(puzzle), expected);
  }
});

test("hints are the command's", () => {
  const requests = [
    [{ reveal: "where" }, "--reveal where"],
    [{ reveal: "technique", language: "ja" }, "--reveal technique --lang ja"],
    [{ all: true, techniques: ["hidden single"] }, "--all --technique hidden-single"],
    [{ cell: "r1c1" }, "--cell r1c1"],
    [{ strategy: "explainer", without: ["hidden single"] }, "--strategy explainer --without hidden-single"],
  ];
  for (const [options, flags] of requests) {
    const expected = commandJson(["hint", ...flags.split(" ")], PUZZLE).steps;
    assert.deepEqual(hint(PUZZLE, { ...options, messages: true }).steps, expected);
  }
});

test("an early stage does not give the answer away", () => {
  const { text, steps: [step], after } = hint(PUZZLE, { reveal: "where" });
  assert.deepEqual([text, step.placements, after], [step.nudge, undefined, undefined]);
});

test("following the hints wins the game", () => {
  let game = { puzzle: PUZZLE, marks: Array(81).fill([]) };
  for (let turn = 0; turn < 200 && !check(game).solved; turn++) game = { ...game, ...hint(game).after };
  assert.equal(layout(game).givens.map((given, cell) => given || game.entries[cell]).join(""), SOLUTION);
  assert.deepEqual([hint(game).status, hint(game).text], ["solved", "The puzzle is solved."]);
});

test("an entry leaves the marks that see it", () => {
  const rules = { puzzle: ".".repeat(16), box: "2x2", constraints: [{ type: "anti-knight" }] };
  const { entries, marks } = enter({ ...rules, marks: Array(16).fill([1, 2]) }, 0, 1);
  assert.equal(entries.join(""), "1000000000000000");
  assert.equal(marks.map((digits) => digits.join("")).join(), ",2,2,2,2,2,2,12,2,2,12,12,2,12,12,12");
  assert.throws(() => enter(rules, 16, 1), /from 0 to 15/);
  assert.throws(() => enter(rules, 0, 5), /from 1 to 4/);
  assert.throws(() => enter(PUZZLE, 2, 5), /given/);
});

test("an entry keeps the game's other keys", () => {
  const { solution, elapsed } = enter({ puzzle: PUZZLE, solution: SOLUTION, elapsed: 7 }, 0, 5);
  assert.deepEqual([solution, elapsed], [SOLUTION, 7]);
});

test("a wrong entry is a mistake, and one that clashes is a conflict too", () => {
  const wrong = enter(PUZZLE, 0, 2);
  assert.deepEqual(check(wrong), { solved: false, conflicts: [] });
  const { status, mistakes, text, picture } = hint(wrong, { pictures: true });
  assert.deepEqual([status, mistakes[0].cell, text], ["mistakes", "r1c1", mistakes[0].explanation]);
  assert.notEqual(picture.svg, draw(wrong).svg);

  const clashing = enter(PUZZLE, 0, 1);
  assert.deepEqual(check(clashing).conflicts[0].cells, ["r1c1", "r1c3"]);
  assert.notEqual(draw(clashing).svg, draw(clashing, { conflicts: false }).svg);
});

test("the command gives a stored game the same hint", () => {
  const marks = Array.from({ length: 81 }, (_, cell) => (cell === 1 ? [5] : []));
  const games = [enter(PUZZLE, 0, 2), { puzzle: PUZZLE, marks }, { puzzle: PUZZLE, marks, notes: "partial" }];
  const native = games.map((game) => commandJson(["hint"], JSON.stringify(game)));
  assert.deepEqual(native.map(({ status }) => status), ["mistakes", "mistakes", "steps"]);
  assert.deepEqual(native.map(({ mistakes = [] }) => mistakes), games.map((game) => hint(game).mistakes));
});

test("pictures are the command's, and say where their grid is", () => {
  const { svg, ...box } = draw(PUZZLE, { theme: "dark" });
  assert.equal(svg, command(["convert", "--format", "svg", "--theme", "dark"], PUZZLE));
  assert.deepEqual(box, { width: 564, height: 564, grid: { left: 12, top: 12, side: 540 } });
  assert.match(draw(PUZZLE, { theme: { base: "dark", paper: "#002b36" } }).svg, /#002b36/);
  assert.throws(() => draw(PUZZLE, { theme: "sepia" }), { name: "ArgumentError" });

  const options = { reveal: "technique", language: "ja", pictures: true };
  const captioned = hint(PUZZLE, { ...options, captions: true }).picture;
  assert.equal(captioned.svg, command("hint --reveal technique --lang ja --format svg".split(" "), PUZZLE));
  assert(hint(PUZZLE, options).picture.height < captioned.height);
});

test("a title stays text", () => {
  assert.doesNotMatch(draw({ puzzle: PUZZLE, title: "<script>" }).svg, /<script/);
});

test("a language may be a file of the caller's", () => {
  assert.equal(hint(SOLUTION, { language: "tag = de\nhint.solved = Gelöst.\n" }).text, "Gelöst.");
  assert.throws(() => hint(PUZZLE, { language: "de" }), /en and ja/);
});

import * as native from "../wasm/full.js";
import { integer, isObject, refuse, text } from "./checks.js";
import { gameOf, textOf } from "./input.js";
import { load } from "./load.js";
import * as checked from "./options.js";

export {
  ArgumentError,
  CancelledError,
  ConflictError,
  InternalError,
  LimitError,
  MultipleSolutionsError,
  NoSolutionError,
  SudokuError,
  TextError,
} from "./errors.js";

/** @typedef {import("./types.js").Appearance} Appearance */
/** @typedef {import("./types.js").Checked} Checked */
/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").GenerateOptions} GenerateOptions */
/** @typedef {import("./types.js").Generated} Generated */
/** @typedef {import("./types.js").Hint} Hint */
/** @typedef {import("./types.js").HintOptions} HintOptions */
/** @typedef {import("./types.js").Input} Input */
/** @typedef {import("./types.js").Layout} Layout */
/** @typedef {import("./types.js").Limits} Limits */
/** @typedef {import("./types.js").Picture} Picture */
/** @typedef {import("./types.js").Puzzle} Puzzle */
/** @typedef {import("./types.js").Rating} Rating */
/** @typedef {import("./types.js").Step} Step */
/** @typedef {import("./types.js").StepsOptions} StepsOptions */
/** @typedef {import("./types.js").Style} Style */

const call = await load(native, new URL("../wasm/full_bg.wasm", import.meta.url));

/**
 * Makes a call that may report progress. An exception cannot pass through the module, so one from
 * `onProgress` cancels the work, and is thrown once that has stopped.
 * @template T
 * @param {{ onProgress?: Function }} options
 * @param {(options: object) => T} work
 */
function run(options, work) {
  const report = options.onProgress;
  if (!report) return call(() => work(options));
  /** @type {unknown[]} */
  const thrown = [];
  /** @type {(done: number, total: number) => boolean} */
  const onProgress = (done, total) => {
    try {
      return thrown.length === 0 && report(done, total) !== false;
    } catch (error) {
      thrown.push(error);
      return false;
    }
  };
  try {
    const result = call(() => work({ ...options, onProgress }));
    if (thrown.length === 0) return result;
  } catch (error) {
    thrown.push(error);
  }
  throw thrown[0];
}

/** @type {(fill: (items: string[]) => void) => string[]} */
function collect(fill) {
  /** @type {string[]} */
  const items = [];
  fill(items);
  return items;
}

/**
 * A bigint has no JSON, so an integer that a number cannot hold becomes text.
 * @param {number | bigint} integer
 */
const storable = (integer) => (Number.isSafeInteger(Number(integer)) ? Number(integer) : String(integer));

/** The names that `generate` takes in `variants`. */
export const variants = Object.freeze(collect(native.variants));

/** The names that `generate` takes as `level`, easiest first. */
export const levels = Object.freeze(collect(native.levels));

/**
 * The one puzzle in any text or link, with the moves of a saved game.
 * @param {Input} input
 * @returns {Game}
 */
export function read(input) {
  const game = gameOf(input);
  return JSON.parse(call(() => native.read(game)));
}

/**
 * All the puzzles in a text, such as a file of lines, a table or a list of grids.
 * @param {string} contents
 * @returns {Game[]}
 */
export function readAll(contents) {
  text(contents, "the text");
  return collect((games) => call(() => native.readAll(contents, games))).map((one) => JSON.parse(one));
}

/**
 * The board's size, symbols and givens.
 * @param {Input} input
 * @returns {Layout}
 */
export function layout(input) {
  const game = gameOf(input);
  return JSON.parse(call(() => native.layout(game)));
}

/**
 * The puzzle as text, without a player's moves. A `line` also leaves out the rules.
 * @param {Input} input
 * @param {Style} [style]
 * @returns {string}
 */
export function format(input, style = "line") {
  const game = gameOf(input);
  text(style, "the style");
  return call(() => native.format(game, style));
}

/**
 * A solution, as a line. With `unique`, a puzzle that has several is an error.
 * @param {Input} input
 * @param {Limits & { unique?: boolean }} [options]
 * @returns {string}
 */
export function solve(input, options) {
  const puzzle = textOf(input);
  const asked = checked.solveOptions(options, "options");
  return run(asked, (limits) => native.solve(puzzle, asked.unique ?? false, limits));
}

/**
 * The number of solutions, or `limit` if that is smaller. The default of 2 tells a proper puzzle,
 * which gives 1, from the others.
 * @param {Input} input
 * @param {Limits & { limit?: number }} [options]
 * @returns {number}
 */
export function count(input, options) {
  const puzzle = textOf(input);
  const asked = checked.countOptions(options, "options");
  return run(asked, (limits) => native.count(puzzle, asked.limit ?? 2, limits));
}

/**
 * Up to `limit` solutions, as lines, in an order that may vary.
 * @param {Input} input
 * @param {Limits & { limit: number }} options
 * @returns {string[]}
 */
export function solutions(input, options) {
  const puzzle = textOf(input);
  const asked = checked.countOptions(options, "options");
  const limit = asked.limit ?? refuse("options.limit", "stated, since solutions can be countless");
  return collect((found) => run(asked, (limits) => native.solutions(puzzle, limit, limits, found)));
}

/**
 * The rules that the givens and entries break, and whether the game is won. It does not search.
 * @param {Input} input
 * @returns {Checked}
 */
export function check(input) {
  const game = gameOf(input);
  return JSON.parse(call(() => native.check(game)));
}

/**
 * The game once a digit is entered, right or wrong. The digit leaves the marks that see its cell.
 * @param {Input} input
 * @param {number} cell Its index, row by row from 0.
 * @param {number} digit Its value, from 1.
 * @returns {Game}
 */
export function enter(input, cell, digit) {
  const game = gameOf(input);
  const { size } = layout(input);
  integer(0, size * size - 1)(cell, "the cell");
  integer(1, size)(digit, "the digit");
  // A game keeps its other keys, such as its solution and those of the app.
  const others = isObject(input) && "puzzle" in input ? input : {};
  return { ...others, ...read(input), ...JSON.parse(call(() => native.enter(game, cell, digit))) };
}

/**
 * A player's mistakes, or else the steps up to the first that places a digit or removes one of their marks.
 * @param {Input} input
 * @param {HintOptions} [options]
 * @returns {Hint}
 */
export function hint(input, options) {
  const game = gameOf(input);
  const asked = checked.hintOptions(options, "options");
  const found = JSON.parse(run(asked, (request) => native.hint(game, request)));
  return { picture: found.steps[0]?.picture, ...found };
}

/**
 * Every step from the givens to the solution.
 * @param {Input} input
 * @param {StepsOptions} [options]
 * @returns {Step[]}
 */
export function steps(input, options) {
  const puzzle = textOf(input);
  const asked = checked.stepsOptions(options, "options");
  return JSON.parse(run(asked, (request) => native.steps(puzzle, request)));
}

/**
 * How hard a proper puzzle is.
 * @param {Input} input
 * @param {Limits} [options]
 * @returns {Rating}
 */
export function rate(input, options) {
  const puzzle = textOf(input);
  const asked = checked.rateOptions(options, "options");
  return JSON.parse(run(asked, (limits) => native.rate(puzzle, limits)));
}

/**
 * How much work a proper puzzle is in all, for sorting puzzles of one level.
 * @param {Input} input
 * @param {Limits} [options]
 * @returns {number}
 */
export function effort(input, options) {
  const puzzle = textOf(input);
  const asked = checked.rateOptions(options, "options");
  return run(asked, (limits) => native.effort(puzzle, limits));
}

/**
 * A new puzzle with exactly one solution.
 * @param {GenerateOptions} [options]
 * @returns {Generated}
 */
export function generate(options) {
  const asked = checked.generateOptions(options, "options");
  const { seed = Math.floor(Math.random() * 2 ** 53), index = 0 } = asked;
  const [document, solution] = collect((made) =>
    run(asked, (order) => native.generate(BigInt(seed), BigInt(index), order, made)),
  );
  return { ...JSON.parse(document), solution, seed: storable(seed), index: storable(index) };
}

/**
 * The picture of a puzzle or a game. Cells that break a rule are painted, unless `conflicts` is false.
 * @param {Input} input
 * @param {Appearance & { conflicts?: boolean }} [options]
 * @returns {Picture}
 */
export function draw(input, options) {
  const game = gameOf(input);
  const asked = checked.drawOptions(options, "options");
  return JSON.parse(call(() => native.draw(game, asked.conflicts ?? true, asked)));
}

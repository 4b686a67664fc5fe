import * as native from "../wasm/classic.js";
import { fields, flag, text } from "./checks.js";
import { load } from "./load.js";

export {
  ArgumentError,
  ConflictError,
  InternalError,
  MultipleSolutionsError,
  NoSolutionError,
  SudokuError,
} from "./errors.js";

const call = await load(native, new URL("../wasm/classic_bg.wasm", import.meta.url));
const solveOptions = fields({ unique: flag });

/**
 * A solution of a 9×9 puzzle. With `unique`, a puzzle that has several is an error.
 * @param {string} puzzle 81 digits, with `.` or `0` for a blank. White space is ignored.
 * @param {{ unique?: boolean }} [options]
 * @returns {string}
 */
export function solve(puzzle, options) {
  const line = text(puzzle, "the puzzle").replace(/\s/g, "");
  const { unique = false } = solveOptions(options, "options");
  return call(() => native.solve(line, unique));
}

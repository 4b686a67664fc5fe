// Any puzzle or game, as the module takes it: text for the library's reader, and moves beside it.

import { integer, isObject, list, refuse, text } from "./checks.js";

/** @typedef {{ text: string, entries?: number[], marks?: number[], notes?: string }} Checked */

const checkEntries = list(integer(0, 25));
const checkMarks = list(list(integer(1, 16)));

/** @type {(digits: number[]) => number} */
const bitsOf = (digits) => digits.reduce((bits, digit) => bits | (1 << (digit - 1)), 0);

/**
 * @param {unknown} input
 * @returns {Checked}
 */
export function gameOf(input, name = "the puzzle") {
  const value = typeof input === "string" ? (storedGame(input) ?? input) : input;
  if (typeof value === "string") return { text: value };
  if (Array.isArray(value)) return { text: JSON.stringify(value) };
  if (!isObject(value)) return refuse(name, "a string, an array or a plain object");

  // A seed may be a bigint, which has no JSON. Moves in the line style are the reader's.
  const { entries, marks, notes } = value;
  const document = { ...value, seed: undefined, index: undefined, notes: undefined };
  /** @type {Omit<Checked, "text">} */
  const moves = {};
  if (isList(entries)) moves.entries = checkEntries(entries, "entries");
  if (isList(marks)) moves.marks = checkMarks(marks, "marks").map(bitsOf);
  if (notes !== undefined) moves.notes = text(notes, "notes");
  const withoutMoves = Object.entries(document).filter(([key]) => !(key in moves));
  return { text: JSON.stringify(Object.fromEntries(withoutMoves)), ...moves };
}

/** @type {(input: unknown, name?: string) => string} */
export const textOf = (input, name) => gameOf(input, name).text;

/** @type {(moves: unknown) => boolean} */
const isList = (moves) => moves !== undefined && moves !== null && typeof moves !== "string";

/**
 * The game, if `json` is what `JSON.stringify` makes of one.
 * @param {string} json
 * @returns {unknown}
 */
function storedGame(json) {
  if (!json.trimStart().startsWith("{")) return undefined;
  try {
    const game = JSON.parse(json.trim());
    const hasMoves =
      Array.isArray(game.entries) || Array.isArray(game.marks) || game.notes === "partial";
    return typeof game.puzzle === "string" && hasMoves ? game : undefined;
  } catch {
    // The reader says where the text is damaged.
    return undefined;
  }
}

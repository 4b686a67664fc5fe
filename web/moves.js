// A player's moves. Each gives a new game and leaves the old one as it was, for undo.

import { check, enter, layout } from "./libsudoku/src/index.js";

/** @typedef {import("./libsudoku/src/index.js").Game} Game */

/**
 * The game with its layout, and with an entry and a list of marks for every cell.
 * @param {Game} game
 */
export function contents(game) {
  const { size, symbols, givens } = layout(game);
  const entries = game.entries ?? givens.map(() => 0);
  const marks = game.marks ?? givens.map(() => /** @type {number[]} */ ([]));
  return { size, symbols, givens, entries, marks };
}

/**
 * Enters a digit, or takes it out if it is there.
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @returns {Game}
 */
export function toggleEntry(game, cell, digit) {
  const { givens, entries } = contents(game);
  if (givens[cell]) return game;
  return entries[cell] === digit ? erase(game, cell) : enter(game, cell, digit);
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {number} digit
 * @returns {Game}
 */
export function toggleMark(game, cell, digit) {
  const { givens, entries, marks } = contents(game);
  if (givens[cell] || entries[cell]) return game;
  const others = marks[cell].filter((mark) => mark !== digit);
  const toggled = marks[cell].includes(digit) ? others : [...others, digit].sort((a, b) => a - b);
  return { ...game, marks: marks.with(cell, toggled) };
}

/**
 * Takes out the cell's entry, or else its marks.
 * @param {Game} game
 * @param {number} cell
 * @returns {Game}
 */
export function erase(game, cell) {
  const { givens, entries, marks } = contents(game);
  if (givens[cell]) return game;
  if (entries[cell]) return { ...game, entries: entries.with(cell, 0) };
  return marks[cell].length > 0 ? { ...game, marks: marks.with(cell, []) } : game;
}

/**
 * Players often note only some candidates, which a hint should not call a mistake. A game that comes
 * with marks says for itself how they are meant.
 * @param {Game} game
 * @returns {Game}
 */
export const start = (game) => (game.marks ? game : { ...game, notes: "partial" });

/** @param {Game} game */
export function isInProgress(game) {
  const { entries, marks } = contents(game);
  return (entries.some(Boolean) || marks.flat().length > 0) && !check(game).solved;
}

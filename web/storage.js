// What survives a reload. A browser may refuse to store anything, so each use is guarded.

import { read } from "./libsudoku/src/index.js";

/**
 * `games` has the game after each move, so the last is the one on the board.
 * @typedef {{ language: string, games: import("./libsudoku/src/index.js").Game[] }} Saved
 */

const KEY = "libsudoku";
const MAX_SAVED_MOVES = 100;

/** @returns {Saved | undefined} */
export function load() {
  try {
    const { language, games } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return games.length > 0 ? { language: String(language), games: games.map(read) } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Tells whether the browser took it.
 * @param {Saved} saved
 */
export function save({ language, games }) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ language, games: games.slice(-MAX_SAVED_MOVES - 1) }));
    return true;
  } catch {
    return false;
  }
}

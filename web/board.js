// The board: the library's picture, under a grid of clear cells for the pointer, the keyboard and
// screen readers.

import { element } from "./dom.js";
import { check } from "./libsudoku/src/index.js";
import { contents } from "./moves.js";
import { words } from "./words.js";

const frame = element("picture", HTMLElement);
const grid = element("cells", HTMLElement);

/** @type {HTMLElement[]} */
let cells = [];
/** The digit in each cell, or 0. @type {number[]} */
let digits = [];
export let selected = 0;

/**
 * @param {import("./libsudoku/src/index.js").Game} game
 * @param {import("./libsudoku/src/index.js").Picture} picture
 */
export function showBoard(game, picture) {
  const { size, symbols, givens, entries, marks } = contents(game);
  if (cells.length !== size * size) buildCells(size);
  showPicture(picture);

  const inConflict = new Set(check(game).conflicts.flatMap((conflict) => conflict.cells));
  digits = givens.map((given, index) => given || entries[index]);
  grid.ariaLabel = words.board;
  cells.forEach((cell, index) => {
    const name = `r${Math.floor(index / size) + 1}c${(index % size) + 1}`;
    const noted = marks[index].map((digit) => symbols[digit - 1]).join(" ");
    const content = symbols[digits[index] - 1] ?? (noted ? `${words.notes} ${noted}` : words.empty);
    const remarks = [givens[index] && words.given, inConflict.has(name) && words.conflict];
    cell.ariaLabel = [name, content, ...remarks.filter(Boolean)].join(", ");
  });
  select(selected);
}

/**
 * Moves the selection, round the edges of the board.
 * @param {number} down
 * @param {number} right
 */
export function moveSelection(down, right) {
  const size = grid.children.length;
  const row = (Math.floor(selected / size) + down + size) % size;
  const column = (selected + right + size) % size;
  cells[row * size + column].focus();
}

/** @param {import("./libsudoku/src/index.js").Picture} picture */
function showPicture({ svg, width, height, grid: { left, top, side } }) {
  // The library escapes all text in its SVG.
  frame.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  grid.style.left = `${(100 * left) / width}%`;
  grid.style.top = `${(100 * top) / height}%`;
  grid.style.width = `${(100 * side) / width}%`;
}

/** @param {number} size */
function buildCells(size) {
  selected = 0;
  cells = Array.from({ length: size * size }, (_, index) => {
    const cell = Object.assign(document.createElement("div"), { role: "gridcell" });
    cell.onfocus = () => select(index);
    return cell;
  });
  const rows = Array.from({ length: size }, (_, index) => {
    const row = Object.assign(document.createElement("div"), { role: "row" });
    row.append(...cells.slice(index * size, (index + 1) * size));
    return row;
  });
  grid.replaceChildren(...rows);
}

/** @param {number} chosen */
function select(chosen) {
  selected = chosen;
  cells.forEach((cell, index) => {
    cell.tabIndex = index === chosen ? 0 : -1;
    cell.ariaSelected = String(index === chosen);
    cell.classList.toggle("same", digits[index] > 0 && digits[index] === digits[chosen]);
  });
}

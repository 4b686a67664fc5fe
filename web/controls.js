// The digit pad and the keyboard. A key presses the button that does the same.

import { moveSelection } from "./board.js";
import { button, element } from "./dom.js";

const pad = element("pad", HTMLElement);

/** @type {Record<string, [down: number, right: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The id of each key's button. @type {Record<string, string>} */
const SHORTCUTS = {
  backspace: "erase",
  delete: "erase",
  0: "erase",
  n: "notes",
  h: "hint",
  escape: "dismiss",
};

/**
 * @param {string} symbols One for each digit, from 1.
 * @param {(digit: number) => void} press
 */
export function showPad(symbols, press) {
  if (pad.textContent === symbols) return;
  const keys = Array.from(symbols, (symbol, index) => {
    const key = document.createElement("button");
    key.textContent = symbol;
    key.onclick = () => press(index + 1);
    return key;
  });
  pad.replaceChildren(...keys);
  // The style sheet chooses between two rows and a square.
  pad.style.setProperty("--half", String(Math.ceil(keys.length / 2)));
  pad.style.setProperty("--root", String(Math.ceil(Math.sqrt(keys.length))));
}

/** @param {KeyboardEvent} event */
export function onKeyDown(event) {
  if (event.altKey || document.querySelector("dialog[open]")) return;
  const arrow = ARROWS[event.key];
  const target = buttonFor(event);
  if (arrow) moveSelection(...arrow);
  else if (target) target.click();
  else return;
  event.preventDefault();
}

/** @param {KeyboardEvent} event */
function buttonFor({ key, ctrlKey, metaKey, shiftKey }) {
  const lower = key.toLowerCase();
  if (ctrlKey || metaKey) return lower === "z" && !shiftKey ? button("undo") : undefined;
  const keys = [...pad.querySelectorAll("button")];
  return (
    keys.find(({ textContent }) => textContent === key) ??
    keys.find(({ textContent }) => textContent?.toLowerCase() === lower) ??
    (lower in SHORTCUTS ? button(SHORTCUTS[lower]) : undefined)
  );
}

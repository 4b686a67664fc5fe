// The state of the page, and what each button does to it.

import { selected, showBoard } from "./board.js";
import { onKeyDown, showPad } from "./controls.js";
import { askToReplace, openText, setUpNewGame, showLink } from "./dialogs.js";
import { button, element, explain, say } from "./dom.js";
import { run, stop } from "./jobs.js";
import { check, draw, generate, layout, read } from "./libsudoku/src/index.js";
import { isLink, toLink } from "./link.js";
import { erase, isInProgress, start, toggleEntry, toggleMark } from "./moves.js";
import { load, save } from "./storage.js";
import { language, setLanguage, words } from "./words.js";

/** @typedef {import("./libsudoku/src/index.js").Game} Game */

const darkMode = matchMedia("(prefers-color-scheme: dark)");
const saved = load();

/** The game after each move. A new puzzle counts as a move, so undo leads back to the old one. */
let games = saved?.games ?? [start(read(generate({ level: "easy" })))];
/** What is left of a hint, from the stage on show. @type {import("./worker.js").Stage[]} */
let stages = [];
let isWorking = false;
let isNoting = false;
let problem = "";

const current = () => games[games.length - 1];
const appearance = () => /** @type {const} */ ({ language, theme: darkMode.matches ? "dark" : "light" });

function render() {
  const game = current();
  const stage = stages.at(0);
  showBoard(game, stage?.picture ?? draw(game, appearance()));
  showPad(layout(game).symbols, pressDigit);
  element("board", HTMLElement).classList.toggle("hinting", Boolean(stage));

  button("undo").ariaDisabled = String(games.length === 1);
  button("notes").ariaPressed = String(isNoting);
  button("hint").textContent = stages.length > 1 ? words.more : stage?.after ? words.apply : words.hint;
  button("apply").hidden = !(stage?.after && stages.length > 1);
  button("dismiss").hidden = !(stage || isWorking || problem);
  button("dismiss").textContent = isWorking ? words.stop : words.close;

  const message = element("message", HTMLElement);
  if (isWorking) say(message, words.working);
  else if (stage) say(message, stage.text);
  else if (check(game).solved) say(message, words.solved, "solved");
  else say(message, problem, "error");
}

/** Stops any work, and puts away any hint or message. */
function dismiss() {
  stop();
  stages = [];
  isWorking = false;
  problem = "";
  render();
}

function saveAndRender() {
  dismiss();
  if (save({ language, games })) return;
  problem = words.cannotSave;
  render();
}

/** @param {Game} game */
function play(game) {
  if (game === current()) return;
  games.push(game);
  saveAndRender();
}

function undo() {
  if (games.length > 1) games.pop();
  saveAndRender();
}

/** @param {number} digit */
function pressDigit(digit) {
  play((isNoting ? toggleMark : toggleEntry)(current(), selected, digit));
}

/**
 * Waits for a job, with a button that stops it. Gives undefined if it is stopped or fails.
 * @template T
 * @param {() => Promise<T | undefined>} job
 * @param {string} failure
 */
async function work(job, failure) {
  dismiss();
  isWorking = true;
  render();
  try {
    const result = await job();
    if (!result || !isWorking) return undefined;
    dismiss();
    return result;
  } catch (error) {
    isWorking = false;
    problem = explain(failure, error);
    render();
    return undefined;
  }
}

const applyHint = () => play({ ...current(), ...stages[0].after });

async function advanceHint() {
  if (isWorking) return;
  if (stages.length > 1) stages.shift();
  else if (stages[0]?.after) applyHint();
  else stages = (await work(() => run("hint", current(), appearance()), words.cannotHint)) ?? [];
  render();
}

async function openLink() {
  const link = location.hash;
  if (!isLink(link)) return;
  // Otherwise a reload would open it again, over the moves made since.
  history.replaceState(null, "", location.pathname + location.search);
  const game = await work(() => openText(link), words.cannotOpen);
  if (game && (!isInProgress(current()) || (await askToReplace()))) play(start(game));
}

const showNewGame = setUpNewGame((game) => play(start(game)));
button("new").onclick = () => {
  dismiss();
  showNewGame();
};
button("share").onclick = async () => {
  const link = await work(() => toLink(current()), words.cannotShare);
  if (link) showLink(link);
};
button("language").onclick = () => {
  setLanguage(language === "en" ? "ja" : "en");
  saveAndRender();
};
button("undo").onclick = undo;
button("erase").onclick = () => play(erase(current(), selected));
button("notes").onclick = () => {
  isNoting = !isNoting;
  render();
};
button("hint").onclick = advanceHint;
button("apply").onclick = applyHint;
button("dismiss").onclick = dismiss;
darkMode.onchange = dismiss;
window.onkeydown = onKeyDown;
window.onhashchange = openLink;
// All tabs show one game, so that a stale tab cannot save over the moves made in another.
window.onstorage = () => {
  games = load()?.games ?? games;
  dismiss();
};

setLanguage(saved?.language ?? navigator.language);
saveAndRender();
await openLink();

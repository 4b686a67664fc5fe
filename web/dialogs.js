// The dialogs: a new game, sharing, and the question before a link replaces a game.

import { button, element, explain, say } from "./dom.js";
import { run, stop } from "./jobs.js";
import { levels, variants } from "./libsudoku/src/index.js";
import { fromLink, isLink } from "./link.js";
import { words } from "./words.js";

/** @typedef {import("./libsudoku/src/index.js").Game} Game */

/**
 * Lets the visitor make or paste a puzzle. The dialog stays open until one of those succeeds.
 * @param {(game: Game) => void} onGame
 */
export function setUpNewGame(onGame) {
  const dialog = element("new-dialog", HTMLDialogElement);
  const status = element("new-status", HTMLElement);
  const pasted = element("pasted", HTMLTextAreaElement);
  const variant = choice("variant", ["classic", ...variants], "classic");
  const level = choice("level", levels, "easy");
  const box = element("box", HTMLSelectElement);

  /**
   * @param {Promise<Game | undefined>} job
   * @param {string} failure
   */
  async function finish(job, failure) {
    say(status, words.working);
    try {
      const game = await job;
      if (!game || !dialog.open) return;
      dialog.close();
      onGame(game);
    } catch (error) {
      say(status, explain(failure, error), "error");
    }
  }

  button("generate").onclick = () => {
    const rules = variant.value === "classic" ? [] : [variant.value];
    const order = { variants: rules, level: level.value, box: box.value };
    finish(run("generate", order), words.cannotGenerate);
  };
  button("open").onclick = () => finish(openText(pasted.value), words.cannotOpen);
  dialog.onclose = stop;

  return () => {
    say(status, "");
    dialog.showModal();
  };
}

/**
 * Reads a link of this page, or any text or link that the library knows.
 * @param {string} text
 */
export async function openText(text) {
  return run("open", isLink(text) ? await fromLink(text) : text);
}

/** @param {string} url */
export function showLink(url) {
  const status = element("share-status", HTMLElement);
  const link = element("link", HTMLInputElement);
  link.value = url;
  button("copy").onclick = async () => {
    try {
      await navigator.clipboard.writeText(url);
      say(status, words.copied);
    } catch {
      say(status, words.cannotCopy, "error");
    }
  };
  say(status, "");
  element("share-dialog", HTMLDialogElement).showModal();
  link.select();
}

/** @returns {Promise<boolean>} */
export function askToReplace() {
  const dialog = element("replace-dialog", HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "replace");
  });
}

/**
 * Fills a menu with names from the library, which words.js translates.
 * @param {string} id
 * @param {readonly string[]} names
 * @param {string} initial
 */
function choice(id, names, initial) {
  const menu = element(id, HTMLSelectElement);
  for (const name of names) {
    const option = new Option(name, name, false, name === initial);
    option.dataset.word = name;
    menu.add(option);
  }
  return menu;
}

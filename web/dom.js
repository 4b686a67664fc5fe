// Finding the elements of index.html, and writing messages in them.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new TypeError(`the page has no ${type.name} #${id}`);
}

/** @param {string} id */
export const button = (id) => element(id, HTMLButtonElement);

/**
 * Writes in a live region. The same text is not written twice, or a screen reader would repeat it.
 * @param {HTMLElement} region
 * @param {string} text
 * @param {"" | "error" | "solved"} tone
 */
export function say(region, text, tone = "") {
  if (region.textContent !== text) region.textContent = text;
  region.className = tone;
}

/**
 * What failed, in the page's language, and then the library's reason, which is in English.
 * @param {string} summary
 * @param {unknown} error
 */
export const explain = (summary, error) =>
  `${summary}\n${error instanceof Error ? error.message : error}`;

// A visitor to the page at PAGE_URL, in the browser at CHROMIUM. .ci/web sets both.

import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const PUZZLE = "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....";
export const SOLUTION = "521843967346597812987216435862759341154328796739164258478631529695472183213985674";
export const PAGE_URL = process.env.PAGE_URL ?? assert.fail("set PAGE_URL, or run .ci/web");

/** Only so that a broken page fails instead of hanging. */
const PATIENCE_MILLISECONDS = 120_000;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/**
 * A new visitor on the page. The test fails if the page throws, breaks its Content-Security-Policy or
 * asks for anything from elsewhere.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function visit(test, options = {}, url = PAGE_URL) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.url().startsWith(PAGE_URL) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return new Visitor(await context.newPage()).go(url);
}

export class Visitor {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    this.cells = page.getByRole("gridcell");
    this.message = page.locator("#message");
  }

  async go(url = PAGE_URL) {
    await this.page.goto(url);
    await this.cells.first().waitFor();
    return this;
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** What a screen reader says of each cell, such as "r1c3, 1, given". */
  labels() {
    return this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
  }

  /** The givens and entries, with a dot for any other cell. */
  async line() {
    return (await this.labels()).map((label) => /^\w+, (\w)\b/.exec(label)?.[1] ?? ".").join("");
  }

  picture() {
    return this.page.locator("#picture").innerHTML();
  }

  /** @param {string} text */
  async paste(text) {
    await this.page.click("#new");
    await this.page.fill("#pasted", text);
    await this.page.click("#open");
    await this.#waitForGameOrError();
  }

  /** @param {{ variant?: string, level?: string, box?: string }} choices */
  async order(choices) {
    await this.page.click("#new");
    for (const [id, value] of Object.entries(choices)) await this.page.selectOption(`#${id}`, value);
    await this.page.click("#generate");
  }

  /** @param {{ variant?: string, level?: string, box?: string }} choices */
  async generate(choices) {
    await this.order(choices);
    await this.#waitForGameOrError();
    assert.equal(await this.page.locator("#new-status.error").count(), 0);
  }

  /** Presses the hint button, and gives what the page then says. */
  async hint() {
    await this.page.click("#hint");
    await this.page.getByRole("button", { name: /^(Stop|中止)$/ }).waitFor({ state: "hidden" });
    return this.message.innerText();
  }

  async shareLink() {
    await this.page.click("#share");
    await this.page.locator("#share-dialog").waitFor();
    const link = await this.page.inputValue("#link");
    await this.press("Escape");
    return link;
  }

  #waitForGameOrError() {
    return this.page.locator("#new-dialog:not([open]), #new-status.error").waitFor({ state: "attached" });
  }
}

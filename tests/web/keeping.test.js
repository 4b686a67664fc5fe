// Pasting, saving and sharing, none of which may lose a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGE_URL, PUZZLE, Visitor, visit } from "./visitor.js";

const JIGSAW = "....3...4...24..";
const JIGSAW_LINK =
  "https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcAWANCATgVwDYzDALgiAKICGAxgBYAEaA9gO7LXl1YYC2AdtaVwCbU6GfFghcYgtDADmEOj0pt+YajAo06AM2r5KMavwhz8qgIy661REK7kYAOhCoZaCPwQBtT6GlyFCAAMAL7IvrLyXEGh4f5R8CFh6BEB8GbBALrIPiByAG4w8fiYMKh+kUGoeaTscPAAzDHJcQjpSeWpbbEVaZnZoPmFCMUYpc09AExVNaMIiE0d8RMLKUsrLQ19OYNFJWWrCFMg1bWHTTvDe+Op9dOnSOs9je0HmxkZwUA==";
const PLAYED = `5${PUZZLE.slice(1)}`;

/**
 * A visitor with an entry and a note in PUZZLE.
 * @param {import("node:test").TestContext} t
 */
async function midGame(t) {
  const visitor = await visit(t);
  await visitor.paste(PUZZLE);
  await visitor.press("5", "ArrowRight", "n", "2", "n");
  return visitor;
}

test("a grid, JSON and a SudokuPad link can be pasted", async (t) => {
  const visitor = await visit(t);
  const forms = [
    [JSON.stringify({ puzzle: JIGSAW, regions: "aaababbbcccdcddd" }), JIGSAW],
    [PUZZLE.replace(/.{9}/g, "$&\r\n"), PUZZLE],
    [JIGSAW_LINK, JIGSAW],
  ];
  for (const [text, line] of forms) {
    await visitor.paste(text);
    assert.equal(await visitor.line(), line);
  }
});

test("a bad puzzle gets the library's reason, and both the text and the game are kept", async (t) => {
  const visitor = await midGame(t);
  const reasons = new Map([
    [PUZZLE.slice(1), /80/],
    [`1${PUZZLE.slice(1)}`, /r1c1.*r1c3/],
    [`2${PUZZLE.slice(1)}`, /no solution/],
    [".".repeat(81), /more than one|several/],
    [".".repeat(625), /up to 16x16/],
    [`${PAGE_URL}#game=eJyr`, /cut short/],
    [`${PAGE_URL}#game=${"A".repeat(40_000)}`, /over 32000/],
  ]);
  for (const [text, reason] of reasons) {
    await visitor.paste(text);
    assert.match(await visitor.page.innerText("#new-status"), reason);
    assert.equal(await visitor.page.inputValue("#pasted"), text);
    await visitor.button("Cancel").click();
    assert.equal(await visitor.line(), PLAYED);
  }
});

test("a title stays text, pasted or in a link", async (t) => {
  const title = `</text></svg><b id="bold">&amp; "1" < '2'</b>`;
  const sender = await visit(t);
  await sender.paste(JSON.stringify({ puzzle: PUZZLE, title: `${title}\u0001` }));
  const receiver = await visit(t, {}, await sender.shareLink());
  for (const { page } of [sender, receiver]) {
    await page.locator("#picture text").getByText(title, { exact: true }).waitFor();
    assert.equal(await page.locator("#bold").count(), 0);
  }
});

test("an error that quotes the pasted text stays text", async (t) => {
  const visitor = await visit(t);
  await visitor.paste(JSON.stringify({ puzzle: PUZZLE, constraints: [{ type: "<b id=bold>" }] }));
  assert.match(await visitor.page.innerText("#new-status"), /<b id=bold>/);
  assert.equal(await visitor.page.locator("#bold").count(), 0);
});

test("a reload keeps the moves and their undo, which also leads back from a new game", async (t) => {
  const visitor = await midGame(t);
  const labels = await visitor.labels();
  await visitor.generate({ box: "3x2" });
  await visitor.go();
  assert.equal(await visitor.cells.count(), 36);
  await visitor.button("Undo").click();
  assert.deepEqual(await visitor.labels(), labels);
  await visitor.press("Control+z", "Control+z");
  assert.equal(await visitor.line(), PUZZLE);
});

test("a damaged save gives a new game, and a refused one is reported", async (t) => {
  const visitor = await visit(t);
  await visitor.page.evaluate(`localStorage.libsudoku = '{"games": [{"puzzle": "12"}]}'`);
  await visitor.go();
  assert.equal(await visitor.cells.count(), 81);
  await visitor.page.evaluate("void (Storage.prototype.setItem = () => { throw new Error(); })");
  await visitor.paste(PUZZLE);
  assert.equal(await visitor.line(), PUZZLE);
  assert.match(await visitor.message.innerText(), /cannot save/);
});

test("a link carries the rules and the moves, and is opened only once", async (t) => {
  const sender = await visit(t);
  await sender.generate({ variant: "killer" });
  await sender.press("5", "ArrowRight", "n", "2");
  const receiver = await visit(t, {}, await sender.shareLink());
  await receiver.page.getByLabel("r1c2, Notes 2").waitFor();
  assert.equal(await receiver.picture(), await sender.picture());
  assert.equal(receiver.page.url(), PAGE_URL);
});

test("a link replaces a game in progress only if the visitor agrees", async (t) => {
  const sender = await visit(t);
  await sender.generate({ box: "2x2" });
  const link = await sender.shareLink();
  const visitor = await midGame(t);

  await visitor.go(link);
  await visitor.button("Keep mine").click();
  await visitor.go(`${PAGE_URL}#game=eJyr`);
  await visitor.page.getByText("cut short").waitFor();
  assert.equal(await visitor.line(), PLAYED);

  await visitor.go(link);
  await visitor.button("Open the shared game").click();
  await visitor.cells.nth(16).waitFor({ state: "detached" });
  assert.equal(await visitor.line(), await sender.line());
});

test("a second tab does not save over the moves of the first", async (t) => {
  const first = await midGame(t);
  const second = await new Visitor(await first.page.context().newPage()).go();
  await first.press("2");
  await second.page.getByLabel("r1c2, 2").waitFor();
  await second.press("Delete");
  await first.go();
  assert.equal(await first.line(), `.2${PUZZLE.slice(2)}`);
});

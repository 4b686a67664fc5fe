// Moves, hints, languages and themes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLE, SOLUTION, visit } from "./visitor.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

test("the keyboard enters, notes, erases and undoes, and leaves givens alone", async (t) => {
  const visitor = await visit(t);
  await visitor.paste(PUZZLE);
  const firstThree = async () => (await visitor.labels()).slice(0, 3);
  await visitor.press("5", "ArrowRight", "n", "3", "2", "7", "7", "n", "ArrowRight", "9", "Delete");
  assert.deepEqual(await firstThree(), ["r1c1, 5", "r1c2, Notes 2 3", "r1c3, 1, given"]);
  await visitor.press("ArrowLeft", "Backspace", "ArrowLeft", "1");
  assert.deepEqual(await firstThree(), [
    "r1c1, 1, breaks a rule",
    "r1c2, empty",
    "r1c3, 1, given, breaks a rule",
  ]);
  await visitor.press("Control+z", "Control+z");
  assert.deepEqual(await firstThree(), ["r1c1, 5", "r1c2, Notes 2 3", "r1c3, 1, given"]);
  await visitor.press("3");
  assert.equal((await firstThree())[1], "r1c2, Notes 2");
  await visitor.press("ArrowUp", "ArrowLeft");
  assert.equal(await visitor.page.locator(":focus").getAttribute("aria-label"), "r9c9, empty");
});

test("the last right digit solves the game, and a wrong one does not", async (t) => {
  const visitor = await visit(t);
  await visitor.paste(`.${SOLUTION.slice(1)}`);
  await visitor.cells.first().click();
  await visitor.button("4").click();
  assert.equal(await visitor.message.innerText(), "");
  await visitor.button("5").click();
  assert.match(await visitor.message.innerText(), /^Solved/);
});

for (const [box, symbol] of Object.entries({ "2x2": "4", "3x2": "6", "4x2": "8", "3x3": "9", "4x3": "C", "4x4": "G" })) {
  test(`with boxes of ${box}, a phone's touch lands in the cell that is drawn there`, async (t) => {
    const visitor = await visit(t, PHONE);
    const { page } = visitor;
    await visitor.generate({ box });
    const index = (await visitor.line()).lastIndexOf(".");
    await visitor.cells.nth(index).tap();
    await visitor.button(symbol).tap();
    assert.equal((await visitor.line())[index], symbol);

    const glyph = await page.locator("#picture text:not([font-weight])").boundingBox();
    assert(glyph);
    await visitor.cells.first().tap();
    await page.touchscreen.tap(glyph.x + glyph.width / 2, glyph.y + glyph.height / 2);
    await visitor.button("Erase").tap();
    assert.equal((await visitor.line())[index], ".");
    await visitor.press(symbol.toLowerCase());
    assert.equal((await visitor.line())[index], symbol);
    assert(await page.evaluate("document.documentElement.scrollWidth <= 360"));
  });
}

test("every variant in the menu can be made, and has a name in Japanese", async (t) => {
  const visitor = await visit(t, { locale: "ja-JP" });
  const options = await visitor.page.locator("#variant option").all();
  assert(options.length > 10);
  for (const option of options) {
    assert.doesNotMatch((await option.textContent()) ?? "", /[a-z]/);
    const before = await visitor.picture();
    await visitor.generate({ variant: (await option.getAttribute("value")) ?? "" });
    assert.notEqual(await visitor.picture(), before);
  }
});

test("a hint comes by stages, each with its picture, and is applied last", async (t) => {
  const visitor = await visit(t);
  await visitor.paste(PUZZLE);
  const pictures = new Set([await visitor.picture()]);
  const texts = [];
  for (const next of ["More", "More", "Apply"]) {
    texts.push(await visitor.hint());
    pictures.add(await visitor.picture());
    assert.equal(await visitor.page.innerText("#hint"), next);
    assert.equal(await visitor.line(), PUZZLE);
  }
  assert.equal(pictures.size, 4);
  assert.deepEqual(texts.map((text) => /hidden single/i.test(text)), [false, true, true]);
  await visitor.hint();
  const placed = [...(await visitor.line())].flatMap((digit, cell) => (digit === PUZZLE[cell] ? [] : [digit === SOLUTION[cell]]));
  assert.deepEqual(placed, [true]);
  await visitor.button("Undo").click();
  assert.equal(await visitor.line(), PUZZLE);
});

test("a hint names a wrong entry, but takes no offence at partial notes", async (t) => {
  const visitor = await visit(t);
  await visitor.paste(PUZZLE);
  await visitor.press("2");
  assert.match(await visitor.hint(), /r1c1/);
  assert.equal(await visitor.page.innerText("#hint"), "Hint");
  await visitor.press("Delete", "n", "2");
  await visitor.hint();
  assert.equal(await visitor.page.innerText("#hint"), "More");
});

test("hints alone finish a killer", async (t) => {
  const visitor = await visit(t);
  await visitor.generate({ variant: "killer", box: "2x2" });
  for (let empty = 16; empty > 0; empty--) {
    for (let stage = 0; stage < 3; stage++) await visitor.hint();
    await visitor.page.getByRole("button", { name: /^Apply/ }).click();
    assert.equal((await visitor.line()).split(".").length - 1, empty - 1);
  }
  assert.match(await visitor.message.innerText(), /^Solved/);
});

test("the page and its hints follow the browser's language until the visitor chooses", async (t) => {
  const visitor = await visit(t, { locale: "ja-JP" });
  assert.equal(await visitor.page.getAttribute("html", "lang"), "ja");
  assert.match(await visitor.hint(), /[ぁ-ん]/);
  await visitor.button("English").click();
  await visitor.go();
  assert.equal(await visitor.page.title(), "Sudoku");
  assert.match(await visitor.hint(), /^[ -~]+$/);
});

test("the page and the board share the visitor's colour scheme", async (t) => {
  const { page } = await visit(t, { colorScheme: "dark" });
  const papers = `[getComputedStyle(document.documentElement).backgroundColor,
    getComputedStyle(document.querySelector("#picture rect")).fill]`;
  assert.deepEqual(await page.evaluate(papers), ["rgb(22, 24, 29)", "rgb(22, 24, 29)"]);
  await page.emulateMedia({ colorScheme: "light" });
  await page.locator('#picture rect[fill="#ffffff"]').first().waitFor();
  assert.deepEqual(await page.evaluate(papers), ["rgb(255, 255, 255)", "rgb(255, 255, 255)"]);
});

test("a job that never ends can be stopped, and the next one works", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  const before = await visitor.line();
  const body = "onmessage = () => { for (;;); };";
  await page.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  for (const [begin, stop] of [[() => page.click("#hint"), "Stop"], [() => visitor.order({}), "Cancel"]]) {
    const [worker] = await Promise.all([page.waitForEvent("worker"), begin()]);
    await Promise.all([worker.waitForEvent("close"), visitor.button(stop).click()]);
    assert.equal(await visitor.line(), before);
  }
  await page.unroute("**/worker.js");
  await visitor.paste(PUZZLE);
  assert.equal(await visitor.line(), PUZZLE);
});

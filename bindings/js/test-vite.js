// The project at VITE_PROJECT, which is `example/` with the package installed, in the browser at CHROMIUM.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";

const address = { host: "127.0.0.1", port: 0 };
const settings = { root: process.env.VITE_PROJECT, logLevel: "warn", server: address, preview: address };

async function expectSolvedBoard(t, server) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  t.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  await page.locator("#board svg").waitFor({ timeout: 120_000 });
  assert.match(await page.innerText("#solution"), /^[1-9]{81}$/);
}

test("it runs under Vite's development server", async (t) => {
  await expectSolvedBoard(t, await (await createServer(settings)).listen());
});

test("it runs in Vite's build", async (t) => {
  await build(settings);
  await expectSolvedBoard(t, await preview(settings));
});

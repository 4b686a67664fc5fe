import assert from "node:assert/strict";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { once } from "node:events";
import { CancelledError, InternalError, count, solve } from "libsudoku";
import { PUZZLE, SOLUTION } from "./common.js";

const endless = (options) => count(".".repeat(81), { limit: Number.MAX_SAFE_INTEGER, ...options });

test("a timeout stops the work", () => {
  assert.throws(() => endless({ timeout: 20 }), CancelledError);
  assert.equal(count(PUZZLE, { timeout: Infinity }), 1);
  assert.throws(() => endless({ timeout: -1 }), /options.timeout/);
});

test("progress is reported until it is answered with false", () => {
  const reports = [];
  assert.throws(() => endless({ onProgress: (done) => reports.push(done) < 5 }), CancelledError);
  assert.equal(reports.length, 5);
  assert.deepEqual(reports, reports.toSorted((a, b) => a - b));
});

test("onProgress may call the library, and throw", () => {
  const onProgress = () => {
    throw new RangeError(solve(PUZZLE));
  };
  assert.throws(() => endless({ onProgress }), { name: "RangeError", message: SOLUTION });
});

test("a crash is reported, and leaves nothing behind", (context) => {
  context.mock.method(performance, "now", () => {
    throw new Error("no clock");
  });
  // Each would otherwise keep its part of the module's stack, until none was left.
  for (let crash = 0; crash < 3000; crash++) {
    assert.throws(
      () => endless({ timeout: 1000 }),
      (error) => error instanceof InternalError && /no clock/.test(error.message),
    );
  }
  assert.equal(solve(PUZZLE), SOLUTION);
});

test("it loads in a worker", async () => {
  const program = `
    import { parentPort } from "node:worker_threads";
    import { solve } from "${import.meta.resolve("libsudoku")}";
    parentPort.postMessage(solve("${PUZZLE}"));`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(program)}`));
  assert.deepEqual(await once(worker, "message"), [SOLUTION]);
});

// Times an expression on each line of standard input, and prints the seconds of the best round, the
// megabytes that the work added to the process, and the answers.
//   node route.mjs PACKAGE_FOLDER EXPRESSION COUNT ROUNDS
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, expression, count, rounds] = process.argv.slice(2);
const sudoku = await import(pathToFileURL(resolve(folder, "src/index.js")));
const work = new Function("sudoku", "text", "i", `return ${expression}`);
const lines = readFileSync(0, "utf8").split("\n");
const round = () => Array.from({ length: Number(count) }, (_, i) => work(sudoku, lines[i], i));

const before = process.memoryUsage.rss();
const answers = round();
// The engine optimises hot WebAssembly in the background, which on one core takes a while.
for (const start = performance.now(); performance.now() - start < 500; ) round();

let best = Infinity;
for (let done = 0; done < Number(rounds); done++) {
  const start = performance.now();
  round();
  best = Math.min(best, performance.now() - start);
}
console.log(JSON.stringify([best / 1e3, (process.memoryUsage.rss() - before) / 1e6, answers]));

import { solve } from "libsudoku/solve";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data: { puzzle, svg } }) => {
  document.querySelector("#board").innerHTML = svg;
  document.querySelector("#solution").textContent = solve(puzzle);
};
worker.postMessage({ level: "hard", seed: 1 });

import { execFileSync } from "node:child_process";

export const PUZZLE = "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....";
export const SOLUTION = "521843967346597812987216435862759341154328796739164258478631529695472183213985674";
export const CLASH = `1${PUZZLE.slice(1)}`;
export const UNSOLVABLE = `2${PUZZLE.slice(1)}`;

/** What the native command prints. */
export function command(args, input = "") {
  return execFileSync(process.env.SUDOKU_COMMAND, args, { input, encoding: "utf8" });
}

export function commandJson(args, input) {
  return JSON.parse(command([...args, "--format", "json"], input));
}

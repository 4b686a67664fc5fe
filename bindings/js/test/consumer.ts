// A program that is only type-checked, against the installed package.
import { TextError, check, draw, generate, hint, levels, type Game, type Hint } from "libsudoku";
import { solve } from "libsudoku/solve";

let game: Game = generate({ level: levels[1], seed: 1n, givens: { min: 30 } });
const next: Hint = hint(game, { reveal: "answer", onProgress: (done, total) => done < total });
game = { ...game, ...next.after };

export const solved: boolean = check(game).solved;
export const side: number = draw(game, { theme: "dark" }).grid.side;
export const solution: string = solve(game.puzzle, { unique: true });
export const line = (error: unknown): number => (error instanceof TextError ? error.line : 0);

// @ts-expect-error There is no such stage.
hint(game, { reveal: "all" });
// @ts-expect-error The small entry point takes only text.
solve(game);

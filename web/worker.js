// The calls to the library that can take long. jobs.js is the page's side of this.

/** @typedef {import("./libsudoku/src/index.js").Game} Game */
/** @typedef {import("./libsudoku/src/index.js").Picture} Picture */

/**
 * One stage of a hint. Those of the answer have the moves that the whole hint makes.
 * @typedef {{ text: string, picture?: Picture, after?: Partial<Game> }} Stage
 */

/** The library gives hints and draws notes up to this size. */
const MAX_SIZE = 16;
const CHECK_MILLISECONDS = 3000;

// A static import would lose any message that came while the WebAssembly was loading.
const loading = import("./libsudoku/src/index.js");

/** A technique's name, on a line above the sentences about it. */
const headed = (name = "", text = "") => `${name.charAt(0).toUpperCase()}${name.slice(1)}\n${text}`;

/** @param {Awaited<typeof loading>} sudoku */
const jobsOf = (sudoku) => ({
  /** @param {{ variants: string[], level: string, box: string }} order */
  generate: (order) => sudoku.read(sudoku.generate(order)),

  /** @param {string} text */
  open(text) {
    const game = sudoku.read(text);
    if (sudoku.layout(game).size > MAX_SIZE) {
      throw new Error(`this page plays boards up to ${MAX_SIZE}x${MAX_SIZE}`);
    }
    try {
      const puzzle = { ...game, entries: undefined, marks: undefined };
      sudoku.solve(puzzle, { unique: true, timeout: CHECK_MILLISECONDS });
    } catch (error) {
      // A puzzle that takes too long to check can still be played.
      if (!(error instanceof sudoku.CancelledError)) throw error;
    }
    return game;
  },

  /**
   * @param {Game} game
   * @param {import("./libsudoku/src/index.js").Appearance} appearance
   * @returns {Stage[]}
   */
  hint(game, appearance) {
    const options = { ...appearance, pictures: true };
    const answer = sudoku.hint(game, { ...options, reveal: "answer" });
    if (answer.status !== "steps") return [answer];
    const named = sudoku.hint(game, { ...options, reveal: "technique" });
    return [
      sudoku.hint(game, { ...options, reveal: "where" }),
      { text: headed(named.steps[0].name, named.text), picture: named.picture },
      ...answer.steps.map(({ name, explanation, picture }) => ({
        text: headed(name, explanation),
        picture,
        after: answer.after,
      })),
    ];
  },
});

/** @typedef {ReturnType<typeof jobsOf>} Jobs */

self.onmessage = async ({ data: { name, parameters } }) => {
  try {
    const job = jobsOf(await loading)[/** @type {keyof Jobs} */ (name)];
    self.postMessage({ result: Reflect.apply(job, undefined, parameters) });
  } catch (error) {
    self.postMessage({ error });
  }
};

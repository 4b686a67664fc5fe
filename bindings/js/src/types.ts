// The data that goes in and out. Keys in snake case are those of the library's JSON.

/** A cell by its row and column from 1, such as `r4c7`. */
export type Cell = string;

/** A rule, such as `{ type: "cage", sum: 7, cells: ["r1c1", "r1c2"] }`. */
export interface Constraint {
  type: string;
  cells?: Cell[];
  sum?: number;
  [key: string]: unknown;
}

/** A puzzle with its rules. Those of an ordinary 9×9 are all left out. */
export interface Puzzle {
  /** The givens on one line, with `.` for a blank. */
  puzzle: string;
  /** The width and height of a box, such as `3x2`. */
  box?: string;
  /** A jigsaw's map, in which equal characters share a region. */
  regions?: string;
  diagonal?: boolean;
  constraints?: Constraint[];
  /** A letter or digit for each value from 1 up, if they are not the usual ones. */
  symbols?: string;
  title?: string;
}

/** A player's moves, with an item for each cell, row by row. */
export interface Moves {
  /** The value that is entered, from 1, or else 0. */
  entries: number[];
  /** The pencil marks. */
  marks?: number[][];
}

export interface Game extends Puzzle, Partial<Moves> {
  /** With `full`, the default, a digit that a marked cell lacks is ruled out. */
  notes?: "full" | "partial";
}

/** Any text or link, a puzzle or game, or the values of the cells with 0 for a blank. */
export type Input = string | Game | readonly number[] | readonly (readonly number[])[];

export type Style = "line" | "grid" | "wide" | "json" | "fpuzzles" | "link";

export interface Limits {
  /** The milliseconds after which to give up. */
  timeout?: number;
  /** Called every few milliseconds. The total is 0 if it is not known. `false` cancels. */
  onProgress?: (done: number, total: number) => unknown;
}

export interface Appearance {
  /** A built-in theme, or colours that replace some of those of its `base`. */
  theme?: "light" | "dark" | Record<string, string>;
  /** `en`, `ja`, or the text of a language file. */
  language?: string;
}

export interface Layout {
  /** The number of rows, of columns and of symbols. */
  size: number;
  /** A character for each value from 1 up. */
  symbols: string;
  /** Each cell's value, or 0. */
  givens: number[];
}

export interface Checked {
  solved: boolean;
  conflicts: { cells: Cell[]; cause: string; constraint?: Constraint }[];
}

export interface Picture {
  svg: string;
  width: number;
  height: number;
  /** The square of the cells, in pixels from the picture's top left corner. */
  grid: { left: number; top: number; side: number };
}

export interface Rating {
  /** The hardest step, on the scale of Sudoku Explainer. */
  er: number;
  /** The hardest step up to the first placement. */
  ep: number;
  /** The first step. */
  ed: number;
  level: string;
  /** The technique of the hardest step, or `null` for a full grid. */
  hardest: string | null;
  techniques: string[];
}

export interface Candidate {
  cell: Cell;
  digit: number;
}

/** A sentence as a key with arguments, for an app that words it by its own means. */
export interface Message {
  key: string;
  arguments: Record<string, unknown>;
}

export interface Part {
  role: string;
  houses: string[];
  cells: Cell[];
  candidates: Candidate[];
}

export interface Link {
  from: Candidate & { on: boolean };
  to: Candidate & { on: boolean };
  branch: number;
  reason: string;
  from_group?: number;
  to_group?: number;
}

export interface Step {
  /** The digits and the candidates before the step, as lines. */
  grid: string;
  marks: string;
  /** Where to look. */
  nudge: string;
  /** With the option `messages`, as is `explanation_message`. */
  nudge_message?: Message;
  focus: Part;
  houses: string[];
  /** With the option `pictures`. */
  picture?: Picture;

  /** The technique in English. This and the next four come with the stage `technique`. */
  technique?: string;
  /** The technique in the language that was asked for. */
  name?: string;
  family?: string;
  rating?: number;
  cells?: Cell[];

  /** Why it holds. This and the rest come with the stage `answer`. */
  explanation?: string;
  explanation_message?: Message;
  placements?: Candidate[];
  eliminations?: Candidate[];
  candidates?: Candidate[];
  links?: Link[];
  parts?: Part[];
  subtype?: string;
  eureka?: string;
}

export interface Mistake extends Candidate {
  kind: "wrong entry" | "struck out";
  explanation: string;
  explanation_message: Message;
}

export interface Hint {
  status: "steps" | "mistakes" | "solved";
  /** What to tell the player, with a line for each step or mistake. */
  text: string;
  steps: Step[];
  mistakes: Mistake[];
  /** With the option `pictures`: the first step, or else the board with any mistakes painted. */
  picture?: Picture;
  /** At the stage `answer`: the player's moves once the steps are taken. */
  after?: Moves;
}

export interface StepsOptions extends Limits, Appearance {
  strategy?: "coach" | "explainer";
  /** Techniques and families to leave out. */
  without?: readonly string[];
  /** Whether each step also has its sentences as keys with arguments. */
  messages?: boolean;
  /** Whether to draw each step. */
  pictures?: boolean;
  /** Whether a picture has the step's name and sentences under its legend. */
  captions?: boolean;
}

export interface HintOptions extends StepsOptions {
  /** How much to give away. The default is `answer`. */
  reveal?: "where" | "technique" | "answer";
  /** Only steps of these techniques and families. */
  techniques?: readonly string[];
  /** Only steps about this cell. */
  cell?: Cell;
  /** Every step that applies, in the place of the next ones. */
  all?: boolean;
}

/** Both ends are included, and either may be left open. */
export interface Range {
  min?: number;
  max?: number;
}

export interface GenerateOptions extends Limits {
  /** By default, a fresh one. */
  seed?: number | bigint | string;
  /** Which of the seed's puzzles, from 0. */
  index?: number | bigint | string;
  /** The number of rows. State at most one of `size`, `box` and `rules`. */
  size?: number;
  /** The width and height of a box, such as `3x2`. */
  box?: string;
  /** A puzzle whose regions, constraints and symbols the new one has too. */
  rules?: Input;
  /** Further rules, as objects or as text such as `thermometer r1c1 r1c2`. */
  constraints?: readonly (Constraint | string)[];
  /** Names from `variants`, which combine. */
  variants?: readonly string[];
  /** A name from `levels`. */
  level?: string;
  rating?: Range;
  /** A technique that its steps use. */
  technique?: string;
  symmetry?: string;
  givens?: Range;
  /** The cells in each cage of a killer. */
  cageSizes?: Range;
  /** The full 9×9 grid that is its solution. */
  solution?: Input;
  /** The cells of its givens, typed as a puzzle is or drawn with marks. */
  pattern?: string;
  /** How many puzzles to try before giving up. */
  attempts?: number;
}

export interface Generated extends Puzzle {
  solution: string;
  /** With the same options, these two give the puzzle again. From 2**53 on, each is a string. */
  seed: number | string;
  index: number | string;
}

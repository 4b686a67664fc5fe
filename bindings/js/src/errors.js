// The module calls the functions at the end of this file, by their names.

/** What every failure of the library is. Its message names the cause. */
export class SudokuError extends Error {
  name = "SudokuError";
}

/** An argument or an option is not valid. */
export class ArgumentError extends SudokuError {
  name = "ArgumentError";
}

/** Text is not a puzzle. */
export class TextError extends SudokuError {
  name = "TextError";
  /** The line of the fault, from 1. */
  line = 1;
  /** The character in that line, from 1. */
  column = 1;
}

/** The givens break a rule. */
export class ConflictError extends SudokuError {
  name = "ConflictError";
  /** @type {string[]} The cells that break it, such as `r4c7`. */
  cells = [];
}

/** The givens obey the rules, but cannot be completed. */
export class NoSolutionError extends SudokuError {
  name = "NoSolutionError";
}

/** The call needs a puzzle with exactly one solution. */
export class MultipleSolutionsError extends SudokuError {
  name = "MultipleSolutionsError";
}

/** The time ran out, or `onProgress` returned `false`. */
export class CancelledError extends SudokuError {
  name = "CancelledError";
}

/** The generator used up its attempts, or memory ran out. */
export class LimitError extends SudokuError {
  name = "LimitError";
}

/** The library crashed. It has been started afresh, so later calls are safe. */
export class InternalError extends SudokuError {
  name = "InternalError";
}

const classes = { ArgumentError, NoSolutionError, MultipleSolutionsError, CancelledError, LimitError };

/** @type {(name: keyof typeof classes, message: string) => SudokuError} */
export const errorNamed = (name, message) => new classes[name](message);

/** @type {(message: string, line: number, column: number) => TextError} */
export const textError = (message, line, column) =>
  Object.assign(new TextError(message), { line, column });

/** @type {(message: string, cells: string) => ConflictError} */
export const conflictError = (message, cells) =>
  Object.assign(new ConflictError(message), { cells: cells.trim().split(" ") });

/** @type {(message: string) => never} */
export const throwPanic = (message) => {
  throw new Error(message);
};

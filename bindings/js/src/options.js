// The options of each call, and how they are checked.

import { fields, flag, integer, isObject, list, refuse, text } from "./checks.js";
import { textOf } from "./input.js";

/** @import { Check } from "./checks.js" */

/** @type {Check<number>} */
const milliseconds = (value, name) =>
  typeof value === "number" && value >= 0 ? value : refuse(name, "milliseconds, from 0 up");

/** @type {Check<Function>} */
const callback = (value, name) => (typeof value === "function" ? value : refuse(name, "a function"));

/** @type {Check<string>} */
const textOrJson = (value, name) => (isObject(value) ? JSON.stringify(value) : text(value, name));

/** @type {Check<number | bigint>} */
const unsigned64 = (given, name) => {
  const value = typeof given === "string" && /^\d{1,20}$/.test(given) ? BigInt(given) : given;
  return (typeof value === "bigint" && value === BigInt.asUintN(64, value)) ||
    (typeof value === "number" && Number.isSafeInteger(value) && value >= 0)
    ? value
    : refuse(name, "a whole number from 0 and below 2**53, or a bigint or its digits below 2**64");
};

/** @type {Check<number>} */
const rating = (value, name) =>
  typeof value === "number" && value >= 0 && value <= 20 && Number(value.toFixed(1)) === value
    ? value
    : refuse(name, "a number from 0 to 20, in tenths");

/** @type {(end: Check<number>) => Check<{ min?: number, max?: number }>} */
const range = (end) => fields({ min: end, max: end });

const limits = { timeout: milliseconds, onProgress: callback };
const appearance = { theme: textOrJson, language: text };
const pictures = { ...appearance, pictures: flag, captions: flag };
const steps = { ...limits, ...pictures, strategy: text, without: list(text), messages: flag };

export const rateOptions = fields(limits);
export const solveOptions = fields({ ...limits, unique: flag });
export const countOptions = fields({ ...limits, limit: integer(1) });
export const drawOptions = fields({ ...appearance, conflicts: flag });
export const stepsOptions = fields(steps);
export const hintOptions = fields({
  ...steps,
  reveal: text,
  techniques: list(text),
  cell: text,
  all: flag,
});
export const generateOptions = fields({
  ...limits,
  seed: unsigned64,
  index: unsigned64,
  size: integer(1, 25),
  box: text,
  rules: textOf,
  constraints: list(textOrJson),
  variants: list(text),
  level: text,
  rating: range(rating),
  technique: text,
  symmetry: text,
  givens: range(integer(0, 625)),
  cageSizes: range(integer(1, 25)),
  solution: textOf,
  pattern: text,
  attempts: integer(1),
});

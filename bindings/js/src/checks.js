// Checks of the caller's values. Each gives the value as the module takes it, or throws.

import { ArgumentError } from "./errors.js";

/**
 * @template T
 * @typedef {(value: unknown, name: string) => T} Check
 */

/** @type {(name: string, expected: string) => never} */
export const refuse = (name, expected) => {
  throw new ArgumentError(`${name} must be ${expected}`);
};

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isObject = (value) => Object.prototype.toString.call(value) === "[object Object]";

/** @type {Check<string>} */
export const text = (value, name) => (typeof value === "string" ? value : refuse(name, "a string"));

/** @type {Check<boolean>} */
export const flag = (value, name) =>
  typeof value === "boolean" ? value : refuse(name, "true or false");

/** @type {(min: number, max?: number) => Check<number>} */
export const integer =
  (min, max = Number.MAX_SAFE_INTEGER) =>
  (value, name) =>
    typeof value === "number" && Number.isInteger(value) && min <= value && value <= max
      ? value
      : refuse(name, `a whole number from ${min} to ${max}`);

/** @type {<T>(item: Check<T>) => Check<T[]>} */
export const list = (item) => (value, name) =>
  Array.isArray(value)
    ? Array.from(value, (one, index) => item(one, `${name}[${index}]`))
    : refuse(name, "an array");

/**
 * An object with some of these keys, and no others.
 * @template {Record<string, Check<unknown>>} Checks
 * @param {Checks} checks
 * @returns {Check<{ [Key in keyof Checks]?: ReturnType<Checks[Key]> }>}
 */
export function fields(checks) {
  return (value, name) => {
    /** @type {any} */
    const checked = {};
    if (value === undefined) return checked;
    if (!isObject(value)) return refuse(name, "an object");
    for (const key of Object.keys(value)) {
      if (!Object.hasOwn(checks, key)) {
        throw new ArgumentError(`${name} has no key "${key}", only ${Object.keys(checks).join(", ")}`);
      }
      if (value[key] !== undefined) checked[key] = checks[key](value[key], `${name}.${key}`);
    }
    return checked;
  };
}

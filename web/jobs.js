// Runs one job at a time in worker.js. To stop a job is to end the worker.

/** @typedef {import("./worker.js").Jobs} Jobs */

/** @type {Worker | undefined} */
let worker;
/** @type {((result: undefined) => void) | undefined} */
let abandon;

/**
 * Gives the job's result, or undefined if `stop` or another job cuts it short.
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>} parameters
 * @returns {Promise<ReturnType<Jobs[Name]> | undefined>}
 */
export function run(name, ...parameters) {
  stop();
  const current = (worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
  current.postMessage({ name, parameters });
  return new Promise((resolve, reject) => {
    abandon = resolve;
    current.onmessage = ({ data }) => {
      abandon = undefined;
      if ("error" in data) reject(data.error);
      else resolve(data.result);
    };
    current.onerror = () => {
      reject(new Error("the worker could not be loaded"));
      stop();
    };
  });
}

export function stop() {
  if (!abandon) return;
  worker?.terminate();
  abandon(undefined);
  worker = undefined;
  abandon = undefined;
}

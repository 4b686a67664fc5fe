import { InternalError, SudokuError } from "./errors.js";

/**
 * What the glue of a module has besides the library's functions.
 * @typedef {object} Glue
 * @property {(options: { module_or_path: URL | Uint8Array }) => Promise<unknown>} default
 * @property {() => void} __wbg_reset_state
 */

/**
 * Starts a module, and gives the function through which every call into it must go.
 * @param {Glue} glue
 * @param {URL} url
 */
export async function load(glue, url) {
  // Node's fetch reads no files, and bundlers for the browser refuse an import of node:fs.
  const { process } = /** @type {any} */ (globalThis);
  const files = url.protocol === "file:" ? process?.getBuiltinModule("node:fs") : undefined;
  await glue.default({ module_or_path: files ? files.readFileSync(url) : url });

  let depth = 0;
  let hasCrashed = false;
  /**
   * @template T
   * @param {() => T} work
   */
  return (work) => {
    depth++;
    try {
      return work();
    } catch (cause) {
      if (cause instanceof SudokuError) throw cause;
      hasCrashed = true;
      throw new InternalError(`libsudoku crashed: ${cause}`, { cause });
    } finally {
      // A crash may leave the module's memory in any state. A call from `onProgress` leaves the
      // restart to the call that is still running.
      if (--depth === 0 && hasCrashed) {
        glue.__wbg_reset_state();
        hasCrashed = false;
      }
    }
  };
}

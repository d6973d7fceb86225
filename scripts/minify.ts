/** Minifies the worker and the element alike, so that gzip stores the code that they share once. That saves 2 kB. */

import { minify } from "terser";

/** By default the letters of names are ranked afresh for each script. */
const LETTERS = "etnirsoahlcudfpmgvwybxkzjqETSACMRPIOLNDBFUWGHJKQVXYZ_$";

function nthName(nth: number): string {
  const rest = Math.floor(nth / LETTERS.length);
  return LETTERS.charAt(nth % LETTERS.length) + (rest > 0 ? nthName(rest - 1) : "");
}

/** Turns modules with no imports or exports into the bodies of functions, and gives a name the same short form in each. */
export function minifier(): (module: string) => Promise<string> {
  const nameCache = {};
  return async (module) => {
    const { code } = await minify(module, {
      module: true,
      ecma: 2020,
      // The worker's text must stay beside its twin, as gzip looks back only 32 kB.
      compress: { top_retain: ["SOURCE"], passes: 2 },
      mangle: { nth_identifier: { get: nthName } },
      nameCache,
      format: { ascii_only: true },
    });
    return `{"use strict";${code}}`;
  };
}

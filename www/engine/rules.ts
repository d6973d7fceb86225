/** What the site's pages borrow from the element's wasm, so that they need no copy of any rule. */

import { foodsRemark } from "shim";
import { numberInForce, plainText, withGiven } from "./options/given.js";
import { readSize } from "./options/values.js";
import { RECIPES } from "./recipes.js";
import type { Raster, Size } from "./types.js";

export const RULES = {
  ...RECIPES,
  plainText,
  numberInForce,
  foodsRemark,
  /** From the text in which a recipe keeps one. */
  photoOf: (text: string): Raster =>
    withGiven(new Map([["photo", text]]), (options) => ({
      ...(readSize(text.split(":")[0]) as Size),
      levels: options.photoLevels(),
    })),
};

/** The heavy tools of the studio, in a script of their own. They work from a recipe, so the preview is never moved. */

import { Plate } from "shim";
import { load } from "../../engine/wasm/loader.js";
import { clip } from "./clip.js";
import { readFoods } from "./foods.js";
import { grow } from "./growth.js";
import type { Workshop } from "./types.js";

const workshop: Workshop = {
  async svg({ recipe, step }, { width, height }, pen, task) {
    await load();
    const plate = Plate.fromRecipe(recipe);
    try {
      await grow(plate, step, task);
      return new Blob([plate.drawing(width, height, pen)], { type: "image/svg+xml" });
    } finally {
      plate.free();
    }
  },
  foodReader: () => load().then(() => readFoods),
  clip: (...request) => load().then(() => clip(...request)),
};

// A classic script also loads from disk, but has no exports.
document.currentScript?.dispatchEvent(new CustomEvent("open", { detail: workshop }));

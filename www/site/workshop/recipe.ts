import { Recipe as ShimRecipe } from "shim";
import type { Raster } from "../../engine/types.js";
import type { Recipe } from "./types.js";

/** Throws a refusal. */
export function readRecipe(text: string, photo?: Raster): Recipe {
  const recipe = new ShimRecipe(text);
  const [texts, [width, height] = [], { step, isExact, hasHistory }] = [recipe.options(), recipe.photoSize(), recipe];
  const options = new Map(Array.from({ length: texts.length / 2 }, () => texts.splice(0, 2) as [string, string]));
  const grewFromPhoto = photo !== undefined && recipe.grewFrom(photo.width, photo.height, photo.levels);
  recipe.free();
  return {
    options,
    step,
    isExact,
    hasHistory,
    photoSize: width && height ? { width, height } : undefined,
    grewFromPhoto,
  };
}

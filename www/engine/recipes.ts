/** Recipes, which only Rust reads and writes. Here they are text that is passed along. Each call throws a refusal. */

import { Recipe as ShimRecipe, Touches } from "shim";
import { type Texts, withGiven } from "./options/given.js";
import type { Raster, Size } from "./types.js";

/** A recipe, as far as a design or a command line can stand for it. */
export interface Recipe {
  /** As they stand at its step. */
  options: Texts;
  step: number;
  isExact: boolean;
  /** Whether its options changed as it grew. */
  hasChanges: boolean;
  /** Its strokes, plants and pointer, as a recipe of their own. */
  touches: string | undefined;
  /** Of the photograph that it needs and does not hold. */
  photoSize: Size | undefined;
}

function using<Value extends { free(): void }, Result>(value: Value, use: (value: Value) => Result): Result {
  try {
    return use(value);
  } finally {
    value.free();
  }
}

const paired = (texts: string[]): Texts =>
  new Map(texts.flatMap((name, at) => (at % 2 ? [] : [[name, `${texts[at + 1]}`] as const])));

function changedTouches(text: string | undefined, change: (touches: Touches) => void): string | undefined {
  return using(new Touches(text), (touches) => {
    change(touches);
    return touches.text();
  });
}

export const RECIPES = {
  readRecipe: (text: string): Recipe =>
    using(new ShimRecipe(text), (recipe) => {
      const [{ step, isExact, hasChanges }, [width, height] = []] = [recipe, recipe.photoSize()];
      const [options, touches] = [paired(recipe.options()), changedTouches(text, () => {})];
      return {
        options,
        step,
        isExact,
        hasChanges,
        touches,
        photoSize: width && height ? { width, height } : undefined,
      };
    }),
  grewFrom: (text: string, { width, height, levels }: Raster) =>
    using(new ShimRecipe(text), (recipe) => recipe.grewFrom(width, height, levels)),
  recipeAt: (text: string, step: number) => using(new ShimRecipe(text), (recipe) => recipe.at(step)),
  /** With a transition to the look of another, which sets out at this step. */
  passingTo: (text: string, other: string, step: number, seconds: number) =>
    using(new ShimRecipe(text), (from) => using(new ShimRecipe(other), (to) => from.passingTo(to, step, seconds))),
  /** Those of these options that may be handed out, in the form in which they may be. */
  shownOptions: (options: Texts) => withGiven(options, (given) => paired(given.shown())),

  touchesOfDrawing: (drawing: string) => using(Touches.fromDrawing(drawing), (touches) => touches.text()),
  countStrokes: (touches: string | undefined) => using(new Touches(touches), ({ strokes }) => strokes),
  /** With the strokes that `other` has after its first so many, as drawn at this step. */
  withStrokes: (touches: string | undefined, other: string | undefined, skipped: number, step: number) =>
    using(new Touches(other), (more) => changedTouches(touches, (own) => own.addStrokes(more, skipped, step))),
  /** The same if every stroke shows, and else only the strokes that do. */
  shownTouches: (touches: string | undefined) => changedTouches(touches, (own) => own.keepShown()),
  /** The strokes that show, there from the start. */
  drawingOf: (touches: string | undefined) => touches && changedTouches(touches, (own) => own.moveToStart()),
};

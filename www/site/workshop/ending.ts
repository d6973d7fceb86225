/** The lines by which a recipe passes to another's look. */

import { readRecipe } from "./recipe.js";

/** They are not of a look. */
const PASSED_OVER = ["frame", "warm", "transition"];
/** As shares of the clip: the first look is held until one, and the second from the other. */
const [START, END] = [0.15, 0.8];
export const STEPS_A_SECOND = 60;

/** For a clip of so many steps, which starts at `step`. */
export function passage(from: string, to: string, step: number, steps: number): string {
  const [before, after] = [readRecipe(from).options, readRecipe(to).options];
  const names = new Set([...before.keys(), ...after.keys()]);
  const changed = [...names].filter((name) => before.get(name) !== after.get(name) && !PASSED_OVER.includes(name));
  if (changed.length === 0) throw new Error("It would end on the look that it starts with. Choose another.");
  if (steps === 0) throw new Error("At a speed of 0 it never gets to the other look.");
  const escaped = (text = "") => text.replaceAll("\\", "\\\\").replaceAll("\n", "\\n");
  return [
    `step=${step + Math.round(START * steps)}`,
    `transition=${((END - START) * steps) / STEPS_A_SECOND}`,
    ...changed.map((name) => `${name}=${escaped(after.get(name))}`),
  ].join("\n");
}

/** A recipe as a line for a POSIX shell. */

import type { Recipe } from "../../engine/recipes.js";

export function shellWord(text: string): string {
  return /^[\w.,/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** Images, mazes and a visitor's touches reach the command only in a PNG. `width` is in pixels. */
export function commandLine(recipe: Recipe, width: number): string | undefined {
  const { options, step, isExact, hasChanges, touches, photoSize } = recipe;
  const hasFiles = photoSize || ["image", "photo", "walls", "maze", "toward"].some((name) => options.has(name));
  if (!isExact || hasChanges || touches || hasFiles) return;
  const flags = [...options]
    .filter(([name]) => !["frame", "warm"].includes(name))
    .map(([name, value]) => ` --${name} ${shellWord(value)}`);
  return `slime-plate render${flags.join("")} --steps ${step} --size ${width} -o plate.png`;
}

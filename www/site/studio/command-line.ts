/** A recipe as a line for a POSIX shell. */

import type { Recipe } from "../../engine/recipes.js";

function shellWord(text: string): string {
  return /^[\w.,/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A value that begins with a dash would pass for another flag, if it stood alone. */
export function flag(name: string, value: string): string {
  return ` --${name}${value.startsWith("-") ? "=" : " "}${shellWord(value)}`;
}

/** Images, mazes and a visitor's touches reach the command only in a PNG. `width` is in pixels. */
export function commandLine(recipe: Recipe, width: number): string | undefined {
  const { options, step, isExact, hasChanges, touches, photoSize } = recipe;
  const hasFiles = photoSize || ["image", "photo", "walls", "maze", "toward"].some((name) => options.has(name));
  if (!isExact || hasChanges || touches || hasFiles) return;
  const flags = [...options]
    .filter(([name]) => !["frame", "warm"].includes(name))
    .map(([name, value]) => flag(name, value));
  return `slime-plate render${flags.join("")} --steps ${step} --size ${width} -o plate.png`;
}

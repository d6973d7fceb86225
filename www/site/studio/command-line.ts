/** A recipe as a line for a POSIX shell. */

import type { Recipe } from "../workshop/types.js";

export function shellWord(text: string): string {
  return /^[\w.,/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** Images, mazes and a visitor's touches reach the command only in a PNG. `width` is in pixels. */
export function commandLine({ options, step, hasHistory, photoSize }: Recipe, width: number): string | undefined {
  if (hasHistory || photoSize || ["image", "photo", "walls", "maze"].some((name) => options.has(name))) return;
  const flags = [...options]
    .filter(([name]) => !["frame", "warm"].includes(name))
    .map(([name, value]) => ` --${name} ${shellWord(value)}`);
  return `slime-plate render${flags.join("")} --steps ${step} --size ${width} -o plate.png`;
}

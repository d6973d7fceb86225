/** A recipe's text, as far as a design or a command line can stand for it. */

import type { Choices } from "../shared/choices.js";

export interface Recipe {
  opening: Choices;
  step: number;
  /** Whether anything was done to the colony as it grew. A resize does nothing to a fixed grid. */
  hasHistory: boolean;
}

export function readRecipe(text: string): Recipe {
  const [header, ...lines] = text.trim().split(/\r?\n/);
  if (header !== "slime-plate recipe 1") throw new Error("its recipe is of a version that this studio cannot read");
  const recipe: Recipe = { opening: new Map(), step: 0, hasHistory: false };
  let isLiving = false;
  for (const line of lines) {
    const [, name = "", escaped = ""] = line.match(/^(.*?)=(.*)$/s) ?? [];
    const value = escaped.replace(/\\([\\n])/g, (_, letter: string) => (letter === "n" ? "\n" : letter));
    if (name === "step") [recipe.step, isLiving] = [Number(value), true];
    else if (!isLiving) recipe.opening.set(name, value);
    else recipe.hasHistory ||= name !== "frame" || !recipe.opening.has("grid");
  }
  return recipe;
}

/** For a POSIX shell. Images, mazes and a visitor's touches reach the command only in a PNG. */
export function commandLine({ opening, step, hasHistory }: Recipe): string | undefined {
  if (hasHistory || ["image", "photo", "walls", "maze"].some((name) => opening.has(name))) return;
  const word = (text: string) => (/^[\w.,/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);
  const flags = [...opening]
    .filter(([name]) => !["frame", "warm"].includes(name))
    .map(([name, value]) => ` --${name} ${word(value)}`);
  return `slime-plate render${flags.join("")} --steps ${step} -o plate.png`;
}

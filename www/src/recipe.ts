/** The text that makes a picture again. `docs/command.md` describes the format. */

import { NAMES } from "./parse.js";
import type { Texts } from "./settings.js";
import { TABLE } from "./table.generated.js";

/** The most characters that are remembered, so that a plate's memory stays flat. */
const LONGEST = 2 ** 22;

export function line(name: string, value: string | number = ""): string {
  return `${name}=${`${value}`.replace(/\\/g, "\\\\").replace(/\r\n?|\n/g, "\\n")}\n`;
}

/** A line for each option with this effect whose text differs. An empty value takes an option away. */
export function changes(before: Texts, after: Texts, effect: RegExp): string {
  const changed = NAMES.filter((name) => effect.test(`${TABLE[name]?.effect}`) && before.get(name) !== after.get(name));
  return changed.map((name) => line(name, after.get(name))).join("");
}

/** How a colony began, and what has been done to it since. */
export class Recipe {
  #text: string;

  constructor(opening: Texts, seed: number) {
    this.#text = `slime-plate recipe 1\n${changes(new Map(), new Map(opening).set("seed", `${seed}`), /Restart|Live/)}`;
  }

  /** Notes what was done after `step` steps. */
  record(step: number, lines: string): void {
    if (lines && this.#text.length < LONGEST) this.#text += line("step", step) + lines;
  }

  /** For the picture at `step`, in the colours of `current`. It is absent if too much has been done to remember. */
  text(step: number, current: Texts): string | undefined {
    if (this.#text.length < LONGEST) return this.#text + changes(new Map(), current, /Repaint/) + line("step", step);
  }
}

import { numberInForce } from "../../build/shim.js";
import { foods, NAMES, parse } from "./parse.js";

export type Texts = Map<string, string>;

/** A valid set of options: the texts, and the numbers that wasm takes for them. */
export class Settings {
  readonly texts: Texts = new Map();
  /** In the table's order, and then the foods'. */
  numbers = new Float64Array(NAMES.length).fill(NaN);
  /** The maze or the mask. */
  data = new Uint8Array();

  get scene(): number {
    return this.numbers[0] || 0;
  }

  /** Throws if it is refused. Set `scene` first. */
  set(name: string, text: string | undefined): void {
    if (text === undefined) return;
    this.numbers[NAMES.indexOf(name)] = parse(name, text, this.scene);
    this.texts.set(name, text);
    if (name === "foods") this.numbers = Float64Array.of(...this.numbers, ...foods(text));
    // A byte-order mark and no-break spaces count as spaces.
    if (/maze|image|walls/.test(name))
      this.data = new TextEncoder().encode(text.replace(/\r\n?/g, "\n").replace(/[^\S\n]/g, " "));
  }

  /** The number that was given, or else the default, or else NaN. Wasm must have loaded. */
  value(name: string): number {
    return numberInForce(this.numbers, NAMES.indexOf(name));
  }
}

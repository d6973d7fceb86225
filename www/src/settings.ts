import { numberInForce } from "../../build/shim.js";
import { NAMES, parse } from "./parse.js";

export type Texts = Map<string, string>;

/** A valid set of options: the texts, and the numbers that wasm takes for them. */
export class Settings {
  readonly texts: Texts = new Map();
  readonly numbers = new Float64Array(NAMES.length).fill(NaN);

  /** Throws if it is refused. Set `scene` first. */
  set(name: string, text: string | null | undefined): void {
    if (text === null || text === undefined) return;
    this.numbers[NAMES.indexOf(name)] = parse(name, text, this.numbers[0] || 0);
    this.texts.set(name, text);
  }

  /** The number that was given, or else the default, or else NaN. Wasm must have loaded. */
  value(name: string): number {
    return numberInForce(this.numbers, NAMES.indexOf(name));
  }
}

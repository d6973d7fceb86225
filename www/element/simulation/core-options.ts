/** Hands settings to Rust. Wasm must have loaded. */

import { Options } from "../../../build/shim.js";
import type { Value } from "../options/parse.js";
import type { Settings } from "../options/settings.js";
import { specOf } from "../options/table.js";
import { trim } from "../options/text.js";
import type { SlimePlateTraits } from "../types.js";
import { readTraits } from "./readings.js";

function set(options: Options, name: string, typed: string, value: Value): void {
  const text = trim(typed);
  if (value.type === "number") options.setNumber(name, text, value.number);
  else if (value.type === "boxes") options.setBoxes(text, Float64Array.from(value.numbers));
  else if ("numbers" in value)
    options.setNumbers(name, text, Float64Array.from(value.numbers), value.type === "matrix");
  else if (value.type === "text") options.setText(name, text);
  else if (value.type === "photo") options.setPhoto(text);
  else if (value.type === "size") options.setSize(name, text, value.size.width, value.size.height);
  else if (value.type === "word") options.setWord(name, text, value.word);
  else if (value.type === "colour") options.setColour(name, text, value.rgba);
  else if (value.type === "foods") options.setFoods(text, Float64Array.from(value.points.flat()));
  else if (value.type === "places") options.setPlaces(text, Float64Array.from(value.points.flat()));
  else if (value.type === "mask") options.setMask(name, text);
  // Untrimmed, so that messages count lines as the writer does.
  else if (value.type === "maze") options.setMaze(typed);
}

/** Lends Rust's form of the settings to `use`. Throws a refusal if a maze or an image cannot be read. */
export function withCoreOptions<Result>(settings: Settings, use: (options: Options) => Result): Result {
  const options = new Options();
  let panicked = false;
  try {
    for (const [name, { text, value }] of settings.given) {
      // A still opens at a later step.
      if (specOf(name).effect !== "element" || name === "still") set(options, name, text, value);
    }
    return use(options);
  } catch (error) {
    panicked = !(error instanceof RangeError);
    throw error;
  } finally {
    // After a panic they are still borrowed, and freeing them would throw in its place.
    if (!panicked) options.free();
  }
}

/** The number that was given, or else the preset's, or else the scene's default. */
export function numberInForce(settings: Settings, name: string): number | undefined {
  const given = settings.number(name);
  if (given !== undefined) return given;
  return withCoreOptions(settings, (options) => options.number(name));
}

const TRAITS = new WeakMap<Settings, SlimePlateTraits>();

/** What was given, or else what an edition, a preset or a photograph brings. */
export function traitsOf(settings: Settings): SlimePlateTraits {
  const traits = TRAITS.get(settings) ?? withCoreOptions(settings, readTraits);
  TRAITS.set(settings, traits);
  return traits;
}

/** The most memory that a plate would hold. Throws a refusal if it is past the limits on one plate. */
export function bytesNeeded(settings: Settings): number {
  return withCoreOptions(settings, (options) => options.bytesNeeded());
}

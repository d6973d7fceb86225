/** Hands options to Rust, which reads and judges them. Wasm must have loaded. */

import { Options } from "shim";
import type { Raster } from "../types.js";
import { refusalOf } from "./refusal.js";
import { NAMES } from "./table.generated.js";

/** Options by name, as they were typed. */
export type Texts = Map<string, string>;
/** The same, with images as bytes. */
export type Given = ReadonlyMap<string, string | Raster>;

/** An absent value takes its option away. */
export function changed(given: Given, changes: ReadonlyMap<string, string | Raster | undefined>): Given {
  const next = new Map(given);
  for (const [name, value] of changes) {
    if (value === undefined) next.delete(name);
    else next.set(name, value);
  }
  return next;
}

/** Lends an empty set of Rust's options to `use`. */
export function withOptions<Result>(use: (options: Options) => Result): Result {
  const options = new Options();
  let panicked = false;
  try {
    return use(options);
  } catch (error) {
    panicked = !(error instanceof RangeError);
    throw error;
  } finally {
    // After a panic they are still borrowed, and freeing them would throw in its place.
    if (!panicked) options.free();
  }
}

/** Throws a refusal. */
export function give(options: Options, name: string, value: string | Raster): void {
  if (typeof value === "string") options.set(name, value);
  else if (!value.within) options.setImage(name, value.width, value.height, value.levels);
  else {
    options.set(name, value.within[1]);
    options.addToward(value.within[0], value.width, value.height, value.levels);
  }
}

/** Lends Rust's form of these options to `use`. Throws a refusal. */
export function withGiven<Result>(given: Given, use: (options: Options) => Result): Result {
  return withOptions((options) => {
    for (const name of NAMES) if (given.has(name)) give(options, name, given.get(name) as string | Raster);
    return use(options);
  });
}

/** The value in its plainest form, which has none of a file's titles or other columns. Throws a refusal. */
export function plainText(name: string, text: string, scene: string): string {
  return withGiven(
    new Map([
      ["scene", scene],
      [name, text],
    ]),
    (options) => options.given(name) ?? "",
  );
}

/** The number that the edition, the preset or the scene gives this option. What is refused among the rest is left out. */
export function numberInForce(texts: Texts, name: string): number | undefined {
  return withOptions((options) => {
    for (const other of NAMES.filter((other) => texts.get(other))) {
      // A photograph's defaults are the same whatever it shows.
      refusalOf(() => give(options, other, other === "photo" ? "1x1:AAAA" : `${texts.get(other)}`));
    }
    const text = options.inForce(name);
    return text === undefined ? undefined : Number.parseFloat(text);
  });
}

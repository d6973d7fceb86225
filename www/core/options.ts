/** From a program's values to the engine's. They are read once, so the program may go on to reuse its buffers. */

import type { Options } from "shim";
import { readAtOnce } from "../engine/images.js";
import { type Given, give, withOptions } from "../engine/options/given.js";
import { refusal } from "../engine/options/refusal.js";
import type { Raster } from "../engine/types.js";
import type { ImageInput, PlateOptions } from "./types.js";

const IMAGES = ["image", "photo", "walls"];

export interface Taken {
  given: Given;
  /** Copies of the logo and the walls, for a later `mask` or `trim` to read again. */
  drawings: ReadonlyMap<string, ImageInput>;
}

function checkedImage(name: string, { width, height, data }: ImageInput): ImageInput {
  const isSound = [width, height].every((side) => Number.isInteger(side) && side >= 1);
  if (isSound && data?.length === 4 * width * height) return { width, height, data };
  throw refusal(name, `${width}x${height}`, "must be { width, height, data }, with four bytes for each pixel");
}

function rasterOf(name: string, { width, height, data }: ImageInput, given: Given): Raster {
  const rows = (top: number, count: number) => new Uint8Array(data.slice(4 * width * top, 4 * width * (top + count)));
  const trim = name === "image" && given.has("trim");
  return readAtOnce({ width, height, rows }, { option: name, mask: `${given.get("mask") ?? "auto"}`, trim });
}

function textOf(name: string, value: unknown): string {
  const text = Array.isArray(value) ? value.join(" ") : `${value}`;
  if (!IMAGES.includes(name) || /^\d+x\d+:/.test(text)) return text;
  throw refusal(name, text, "the core loads no files; give the pixels as { width, height, data }");
}

/** The options after these changes. Throws a refusal. */
export function taking(changes: PlateOptions, before?: Taken): Taken {
  const given = new Map(before?.given);
  const drawings = new Map(before?.drawings);
  for (const [name, value] of Object.entries(changes)) {
    drawings.delete(name);
    if (value === undefined || value === null || value === false) given.delete(name);
    else if (!IMAGES.includes(name) || typeof value === "string") given.set(name, textOf(name, value));
    else {
      const image = checkedImage(name, value as ImageInput);
      if (name === "photo") given.set(name, rasterOf(name, image, given));
      else drawings.set(name, { ...image, data: Uint8Array.from(image.data) });
    }
  }
  for (const [name, image] of drawings)
    if ([name, "mask", "trim"].some((bearing) => bearing in changes)) given.set(name, rasterOf(name, image, given));
  return { given, drawings };
}

/** Lends Rust's form of them to `use`. Throws a refusal. */
export function withTaken<Result>({ given }: Taken, use: (options: Options) => Result): Result {
  return withOptions((options) => {
    // The scene decides which of the others apply.
    for (const [name, value] of new Map([["scene", "plate"], ...given])) {
      if (typeof value === "string") options.setWithoutPage(name, value);
      else give(options, name, value);
    }
    return use(options);
  });
}

/** From a program's values to the text that Rust reads. */

import { Options } from "../../build/headless/shim.js";
import { refusal } from "../element/options/refusal.js";
import { pixelsMask, pixelsPhoto } from "./images.js";
import type { ImageInput, PlateOptions } from "./types.js";

const MAX_SIDE = 8192;

function imageText(name: string, image: ImageInput, { mask, trim }: PlateOptions): string {
  const { width, height, data } = image;
  const isSound = [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE);
  if (!isSound || data?.length !== 4 * width * height)
    throw refusal(name, `${width}x${height}`, `must be { width, height, data }: RGBA, at most ${MAX_SIDE} a side`);
  const pixels = { width, height, data: new Uint32Array(Uint8Array.from(data).buffer) };
  if (name === "photo") return pixelsPhoto(pixels);
  return pixelsMask(pixels, { rule: mask ?? "auto", trim: name === "image" && !!trim, isWalls: name === "walls" });
}

function textOf(name: string, value: unknown, all: PlateOptions): string {
  if (!["image", "photo", "walls"].includes(name)) return Array.isArray(value) ? value.join(" ") : `${value}`;
  if (typeof value !== "string") return imageText(name, value as ImageInput, all);
  if (/^\d+x\d+:/.test(value)) return value;
  throw refusal(name, value, "the core loads no files; give the pixels as { width, height, data }");
}

/** Throws a refusal. The caller frees what it gives. */
export function coreOptions(given: PlateOptions): Options {
  const options = new Options();
  // The scene decides which of the others apply.
  const { scene, ...others } = given;
  try {
    for (const [name, value] of Object.entries({ scene, ...others }))
      if (value !== undefined && value !== null && value !== false) options.read(name, textOf(name, value, given));
  } catch (error) {
    options.free();
    throw error;
  }
  return options;
}

/** From pixels to a mask or a photo, by Rust's reader. Wasm must have loaded. */

import { ImageReader } from "shim";
import { nextTask, SLICE } from "./pacing/next-task.js";
import type { Raster, Size } from "./types.js";

/** Wasm's memory never shrinks, so it is handed about this many pixels at a time. */
const STRIP = 2 ** 18;

export interface Reading {
  /** `image`, `walls` or `photo`. */
  option: string;
  /** A word of the `mask` option. */
  mask: string;
  trim: boolean;
}

export interface PixelSource extends Size {
  /** So many rows of sRGB bytes with straight alpha. */
  rows(top: number, count: number): Uint8Array | Uint8ClampedArray;
}

/** Pauses after each strip. */
function* reading(source: PixelSource, { option, mask, trim }: Reading): Generator<void, Raster> {
  const reader = new ImageReader(source.width, source.height, option, mask, trim);
  const count = Math.ceil(STRIP / source.width);
  try {
    for (let top = 0; top < source.height; top += count) {
      const { buffer, byteOffset, length } = source.rows(top, Math.min(count, source.height - top));
      yield reader.push(new Uint8Array(buffer, byteOffset, length));
    }
  } catch (error) {
    reader.free();
    throw error;
  }
  const found = reader.finish();
  const { width, height, levels } = found;
  found.free();
  return { width, height, levels };
}

/** Throws a refusal. */
export function readAtOnce(source: PixelSource, how: Reading): Raster {
  for (const strips = reading(source, how); ; ) {
    const { done, value } = strips.next();
    if (done) return value;
  }
}

/** Likewise, with turns for the page. */
export async function readInSlices(source: PixelSource, how: Reading): Promise<Raster> {
  for (const strips = reading(source, how); ; await nextTask()) {
    for (const end = performance.now() + SLICE; performance.now() < end; ) {
      const { done, value } = strips.next();
      if (done) return value;
    }
  }
}

/** From a drawing to pixels, and from coverage to a mask. */

import type { Raster } from "../../engine/types.js";
import { builtIn } from "../page.js";

/** A mask has at most this many pixels on its longer side. */
export const MASK_SIDE = 640;
export const PHOTO_SIDE = 480;
/** The least alpha that counts as opaque. */
const OPAQUE = 250;

interface Plane<Data> {
  width: number;
  height: number;
  data: Data;
}

/** Each is 0xAABBGGRR. */
export type Pixels = Plane<Uint32Array>;
/** 255 is covered. */
export type Coverage = Plane<Uint8Array>;

export const alpha = (pixel: number) => pixel >>> 24;
export const isOpaque = (pixel: number) => alpha(pixel) >= OPAQUE;
export const darkness = (pixel: number) =>
  255 - (pixel & 255) * 0.21 - ((pixel >> 8) & 255) * 0.72 - ((pixel >> 16) & 255) * 0.07;

/** A canvas has the fonts of the page that made it. */
export function scratchContext(page: Document): CanvasRenderingContext2D {
  return builtIn(
    page,
    "createElement",
  )("canvas").getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** `draw` paints within `width` × `height`. */
export function rasterise(
  width: number,
  height: number,
  scale: number,
  draw: (context: CanvasRenderingContext2D) => void,
  page = document,
): Pixels {
  const context = scratchContext(page);
  const [columns = 1, rows = 1] = [width, height].map((side) => Math.round(side * scale) || 1);
  Object.assign(context.canvas, { width: columns, height: rows });
  context.scale(columns / width, rows / height);
  draw(context);
  return { width: columns, height: rows, data: new Uint32Array(context.getImageData(0, 0, columns, rows).data.buffer) };
}

export function cover(pixels: Pixels, level: (pixel: number, index: number) => number): Coverage {
  return { ...pixels, data: new Uint8Array(pixels.data.map(level)) };
}

/** The alpha if there is any, or else the darkness. */
export function plain(pixels: Pixels): Coverage {
  return cover(pixels, pixels.data.every(isOpaque) ? darkness : alpha);
}

/** Nothing is covered outside. */
export function levelAt({ width, data }: Coverage, x: number, y: number): number {
  return (x >= 0 && x < width && data[y * width + x]) || 0;
}

export function maskOf({ width, height, data }: Coverage): Raster {
  return { width, height, levels: data.map((level) => level >> 4) };
}

export function photoOf({ width, height, data }: Pixels): Raster {
  return { width, height, levels: new Uint8Array(data.buffer).map((byte) => byte >> 2) };
}

/** The size of a sharp picture. */

import type { Size } from "../types.js";

/** Safari refuses a canvas of more than 4096×4096 pixels. */
export const MAX_PIXELS = 16_000_000;
const MAX_SIDE = 16_384;

export type Fit = "cover" | "contain";

export interface DeviceSize extends Size {
  css: Size;
  /** Device pixels to a CSS pixel. */
  ratio: number;
}

export function areaOf({ width, height }: Size): number {
  return width * height;
}

export function scaled({ width, height }: Size, scale: number): Size {
  const side = (pixels: number) => Math.max(1, Math.round(pixels * scale));
  return { width: side(width), height: side(height) };
}

export function limited(size: Size, maxPixels: number): Size {
  return scaled(size, Math.min(1, Math.sqrt(maxPixels / areaOf(size)), MAX_SIDE / Math.max(size.width, size.height)));
}

/** What a picture of this shape is scaled by. */
export function scaleTo(frame: Size, shape: Size, fit: Fit): number {
  return (fit === "cover" ? Math.max : Math.min)(frame.width / shape.width, frame.height / shape.height);
}

/** This shape fitted to the frame, so that it overhangs or falls short by the same whole pixels on both sides. */
export function fitted(frame: Size, shape: Size, fit: Fit): Size {
  const scale = scaleTo(frame, shape, fit);
  const side = (name: keyof Size) => frame[name] + 2 * Math.round((shape[name] * scale - frame[name]) / 2 - 0.01);
  return { width: Math.max(1, side("width")), height: Math.max(1, side("height")) };
}

export function isSame(one: Size | undefined, other: Size | undefined): boolean {
  return one?.width === other?.width && one?.height === other?.height;
}

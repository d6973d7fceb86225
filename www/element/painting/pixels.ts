/** The size of a sharp picture. */

import type { Size } from "../options/numbers.js";
import { windowOf } from "../page.js";
import { type Fit, scaleTo } from "../view/fit.js";

/** Safari refuses a canvas of more than 4096×4096 pixels. */
export const MAX_PIXELS = 16_000_000;
const MAX_SIDE = 16_384;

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

/** The device pixels that a frame covers, if it has a size. Transforms do not count, so that they cost no repaint. */
export function devicePixels(frame: Element): DeviceSize | undefined {
  if (frame.clientWidth <= 1 || frame.clientHeight <= 1) return undefined;
  const ratio = windowOf(frame).devicePixelRatio * (frame.currentCSSZoom ?? 1);
  const style = getComputedStyle(frame);
  const css = { width: Number.parseFloat(style.width), height: Number.parseFloat(style.height) };
  return { ...scaled(css, ratio), css, ratio };
}

/** This shape fitted to the frame, so that it overhangs or falls short by the same whole pixels on both sides. */
export function fitted(frame: Size, shape: Size, fit: Fit): Size {
  const scale = scaleTo(frame, shape, fit);
  const side = (name: keyof Size) => frame[name] + 2 * Math.round((shape[name] * scale - frame[name]) / 2 - 0.01);
  return { width: Math.max(1, side("width")), height: Math.max(1, side("height")) };
}

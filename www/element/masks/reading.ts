/** Which part of an image is its shape. The command has the same rules, and a test holds them together. */

import type { Raster } from "../../engine/types.js";
import { reduced, shows, trimmed } from "./coverage.js";
import { byTone, findFigure, luma } from "./figure.js";
import { alpha, type Coverage, cover, MASK_SIDE, maskOf, type Pixels, plain } from "./rasterise.js";

/** Thin walls, and a logo that is to be trimmed, are looked for in this much detail. */
const DETAIL_SIDE = 1280;

/** How an image is to be read. */
export interface Reading {
  /** A word of the `mask` option. */
  rule: string;
  trim: boolean;
  isWalls: boolean;
}

/** Draws an image with at most so many pixels on its longer side. */
export type Drawing = (side: number, quality: ImageSmoothingQuality) => Pixels;

function shapeIn(pixels: Pixels, { rule, isWalls }: Reading): Coverage {
  if (rule === "alpha") return cover(pixels, alpha);
  if (rule === "dark") return byTone(pixels, (pixel) => 255 - luma(pixel));
  return rule === "light" ? byTone(pixels, luma) : findFigure(pixels, isWalls);
}

export function drawingMask(drawn: Drawing, reading: Reading): Raster {
  const { rule, trim, isWalls } = reading;
  const shape = shapeIn(drawn(trim || isWalls ? DETAIL_SIDE : MASK_SIDE, "high"), reading);
  if (trim) {
    const part = trimmed(shape);
    const fitted = (side: number) => Math.round((side * MASK_SIDE) / Math.max(part.width, part.height, MASK_SIDE)) || 1;
    return maskOf(reduced(part, fitted(part.width), fitted(part.height), isWalls));
  }
  const simple = plain(drawn(MASK_SIDE, "low"));
  const found = reduced(shape, simple.width, simple.height, isWalls);
  return maskOf(rule === "auto" && shows(simple, found, isWalls) ? simple : found);
}

/** From pixels to a mask or a photo, without a canvas. */

import { PHOTO_SIDE, type Pixels, photoOf } from "../element/masks/rasterise.js";
import { drawingMask, type Reading } from "../element/masks/reading.js";
import type { Raster } from "../engine/types.js";

/** Each pixel is the mean of those that it stands for. Colours are weighed by alpha, so that clear ones do not bleed. */
function within(pixels: Pixels, side: number): Pixels {
  const scale = side / Math.max(pixels.width, pixels.height);
  if (scale >= 1) return pixels;
  const [width, height] = [Math.round(pixels.width * scale) || 1, Math.round(pixels.height * scale) || 1];
  const edge = (at: number, from: number, to: number) => Math.ceil((at * from) / to);
  const mean = (_: number, index: number) => {
    const [column, row] = [index % width, Math.floor(index / width)];
    let [red, green, blue, alpha, count] = [0, 0, 0, 0, 0];
    for (let y = edge(row, pixels.height, height); y < edge(row + 1, pixels.height, height); y++) {
      for (let x = edge(column, pixels.width, width); x < edge(column + 1, pixels.width, width); x++, count++) {
        const pixel = pixels.data[y * pixels.width + x] as number;
        const weight = pixel >>> 24;
        red += (pixel & 255) * weight;
        green += ((pixel >> 8) & 255) * weight;
        blue += ((pixel >> 16) & 255) * weight;
        alpha += weight;
      }
    }
    return (red / alpha) | ((green / alpha) << 8) | ((blue / alpha) << 16) | ((alpha / count) << 24);
  };
  return { width, height, data: new Uint32Array(width * height).map(mean) };
}

export function pixelsPhoto(pixels: Pixels): Raster {
  return photoOf(within(pixels, PHOTO_SIDE));
}

export function pixelsMask(pixels: Pixels, reading: Reading): Raster {
  return drawingMask((side) => within(pixels, side), reading);
}

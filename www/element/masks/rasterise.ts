/** From a drawing to the text of a mask: `WxH:` and a hexadecimal digit for each pixel. */

import { builtIn } from "../page.js";

/** A mask has at most this many pixels on its longer side. */
export const MASK_SIDE = 640;

/** A canvas has the fonts of the page that made it. */
export function scratchContext(page: Document): CanvasRenderingContext2D {
  return builtIn(
    page,
    "createElement",
  )("canvas").getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** `draw` paints within `width` × `height`. The mask is its alpha where it has any, and else its darkness. */
export function rasterise(
  width: number,
  height: number,
  scale: number,
  draw: (context: CanvasRenderingContext2D) => void,
  page = document,
): string {
  const context = scratchContext(page);
  const [columns = 1, rows = 1] = [width, height].map((side) => Math.round(side * scale) || 1);
  Object.assign(context.canvas, { width: columns, height: rows });
  context.scale(columns / width, rows / height);
  draw(context);
  const pixels = [...new Uint32Array(context.getImageData(0, 0, columns, rows).data.buffer)];
  const hasAlpha = pixels.some((pixel) => pixel >>> 24 < 250);
  const darkness = (pixel: number) =>
    255 - (pixel & 255) * 0.21 - ((pixel >> 8) & 255) * 0.72 - ((pixel >> 16) & 255) * 0.07;
  const digits = pixels.map((pixel) => (hasAlpha ? pixel >>> 28 : darkness(pixel) >> 4).toString(16)).join("");
  return `${columns}x${rows}:${digits}`;
}

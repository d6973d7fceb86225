import type { PixelSource } from "../../engine/images.js";
import type { Size } from "../../engine/types.js";
import { builtIn } from "../page.js";

/** A canvas has the fonts of the page that made it. */
export function scratchContext(page = document, size?: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(builtIn(page, "createElement")("canvas"), size);
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** `draw` paints within `size`, which is scaled to `side` pixels on its longer side. */
export function drawing(
  size: Size,
  side: number,
  draw: (context: CanvasRenderingContext2D) => void,
  page = document,
): PixelSource {
  const fitted = (along: number) => Math.round((along * side) / Math.max(size.width, size.height)) || 1;
  const [width, height] = [fitted(size.width), fitted(size.height)];
  const context = scratchContext(page, { width, height });
  context.scale(width / size.width, height / size.height);
  draw(context);
  return { width, height, rows: (top, count) => context.getImageData(0, top, width, count).data };
}

/** At its own size, since each browser scales in its own way, and Firefox skips pixels. */
export function strips(image: HTMLImageElement | ImageBitmap): PixelSource {
  const { width, height } = image;
  const context = scratchContext();
  return {
    width,
    height,
    rows(top, count) {
      // A new size also clears it.
      Object.assign(context.canvas, { width, height: count });
      context.drawImage(image, 0, -top);
      return context.getImageData(0, 0, width, count).data;
    },
  };
}

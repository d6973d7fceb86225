/** Where an image's opaque part ends: at its border, or at its transparency. */

import { isOpaque, type Pixels } from "./rasterise.js";

export interface Outline {
  /** The colours at both ends of every opaque run, across and down. */
  colours: Uint32Array;
  /** For each opaque pixel, its least difference from the four ends of its runs. */
  inlay: Uint32Array;
  /** The area of the opaque pixels' bounding box. */
  area: number;
}

/** The largest difference in red, green or blue, which tells yellow from white as well as it does black. */
export function difference(a: number, b: number): number {
  const apart = (shift: number) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255));
  return Math.max(apart(0), apart(8), apart(16));
}

export function outlineOf({ width, height, data }: Pixels): Outline {
  const inlay = data.map((pixel) => (isOpaque(pixel) ? 255 : 0));
  const colours: number[] = [];
  /** Gives the span of the lines that have a run. */
  const scan = (lines: number, apart: number, length: number, stride: number) => {
    let [first, last] = [lines, 0];
    for (let line = 0; line < lines; line++) {
      const at = (along: number) => data[line * apart + along * stride] as number;
      for (let start = 0, end = 0; end <= length; end++) {
        if (end < length && isOpaque(at(end))) continue;
        for (let along = start; along < end; along++) {
          const index = line * apart + along * stride;
          const away = Math.min(difference(at(along), at(start)), difference(at(along), at(end - 1)));
          inlay[index] = Math.min(inlay[index] as number, away);
        }
        if (start < end) {
          colours.push(at(start), at(end - 1));
          [first, last] = [Math.min(first, line), line];
        }
        start = end + 1;
      }
    }
    return last - first + 1;
  };
  const area = scan(height, width, width, 1) * scan(width, 1, height, width);
  return { colours: Uint32Array.from(colours), inlay, area };
}

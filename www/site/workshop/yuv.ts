/** Frames as encoders take them. Given RGBA, Firefox converts by BT.601 and tags the clip as BT.709. */

import type { EncodedPacket, VideoSampleInit } from "mediabunny";
import type { Size } from "../../engine/types.js";

/** BT.709's share of red and of blue in brightness. */
const [RED, BLUE] = [0.2126, 0.0722];
/** Limited range. */
const [LUMA, CHROMA] = [219 / 255, 224 / 255];
const VP9_BT709 = 2;

/** As the command tags its video. */
export const COLOUR_SPACE: VideoSampleInit["colorSpace"] = {
  primaries: "bt709",
  transfer: "iec61966-2-1",
  matrix: "bt709",
  fullRange: false,
};

/** The planes of `I420`, or with alpha `I420A`. Both sides are even. */
export function planesOf(rgba: Uint8Array, { width, height }: Size, hasAlpha: boolean): Uint8ClampedArray {
  const area = width * height;
  const planes = new Uint8ClampedArray(area * (hasAlpha ? 2.5 : 1.5));
  const corners = [0, 1, width, width + 1];
  for (let y = 0, block = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2, block++) {
      let blueness = 0;
      let redness = 0;
      let weights = 0;
      for (const corner of corners) {
        const at = y * width + x + corner;
        const red = rgba[4 * at] as number;
        const blue = rgba[4 * at + 2] as number;
        const alpha = rgba[4 * at + 3] as number;
        const luma = RED * red + (1 - RED - BLUE) * (rgba[4 * at + 1] as number) + BLUE * blue;
        planes[at] = 16 + LUMA * luma;
        if (hasAlpha) planes[1.5 * area + at] = alpha;
        // What cannot be seen must not tint its neighbours.
        blueness += (blue - luma) * (alpha + 1);
        redness += (red - luma) * (alpha + 1);
        weights += alpha + 1;
      }
      planes[area + block] = 128 + (CHROMA * blueness) / (2 * (1 - BLUE) * weights);
      planes[1.25 * area + block] = 128 + (CHROMA * redness) / (2 * (1 - RED) * weights);
    }
  }
  return planes;
}

/** A VP9 key frame has a colour space of its own, which players trust over the file's, and which Firefox leaves blank. */
export function tagVp9({ type, data }: EncodedPacket): void {
  const [first = 0, , , , colours = 0] = data;
  const isProfile0 = (first & 0x30) === 0;
  if (type === "key" && isProfile0 && colours >> 5 === 0) data[4] = colours | (VP9_BT709 << 5);
}

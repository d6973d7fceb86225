/** Writes PNG files. A canvas cannot: it adds no recipe, rounds translucent colours, and in private modes adds noise. */

import type { Print } from "shim";
import { nextTask, SLICE } from "../pacing/next-task.js";
import { type Bytes, chunk, deflated, RECIPE, SIGNATURE, textChunk, UP, words } from "./chunks.js";

/** 300 to the inch. */
const PIXELS_A_METRE = 11_811;
/** A blob copies its parts at once, so a large file is gathered this many at a time. */
const PARTS_A_BLOB = 1024;

function* filteredRows(print: Print): Generator<Bytes> {
  const length = 4 * print.width;
  let above: Uint8Array = new Uint8Array(length);
  for (let band = print.nextBand(); band; band = print.nextBand()) {
    for (let start = 0; start < band.length; start += length) {
      const row = band.subarray(start, start + length);
      const filtered = new Uint8Array(length + 1);
      filtered[0] = UP;
      for (let at = 0; at < length; at++) filtered[at + 1] = (row[at] as number) - (above[at] as number);
      above = row;
      yield filtered;
    }
  }
}

/** A stream runs on microtasks, so without pauses it and all that it feeds would be one task. */
function sliced(rows: Generator<Bytes>): ReadableStream<BufferSource> {
  let sliceEnd = 0;
  return new ReadableStream({
    async pull(controller) {
      if (performance.now() >= sliceEnd) {
        await nextTask();
        sliceEnd = performance.now() + SLICE;
      }
      const { done, value } = rows.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
}

async function pixelChunks(print: Print): Promise<BlobPart[]> {
  const reader = deflated(sliced(filteredRows(print))).getReader();
  const [blobs, parts]: [Blob[], Bytes[]] = [[], []];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    if (parts.push(...chunk("IDAT", piece.value)) >= PARTS_A_BLOB) blobs.push(new Blob(parts.splice(0)));
  }
  return [...blobs, ...parts];
}

/** Paints and compresses a few rows at a time, and then frees the print. */
export async function png(print: Print, recipe: string): Promise<Blob> {
  try {
    const parts = [
      SIGNATURE,
      ...chunk("IHDR", Uint8Array.of(...words(print.width, print.height), 8, 6, 0, 0, 0)),
      ...(await textChunk(RECIPE, recipe)),
      ...chunk("sRGB", Uint8Array.of(0)),
      ...chunk("pHYs", Uint8Array.of(...words(PIXELS_A_METRE, PIXELS_A_METRE), 1)),
      ...(await pixelChunks(print)),
      ...chunk("IEND", new Uint8Array()),
    ];
    return new Blob(parts, { type: "image/png" });
  } finally {
    print.free();
  }
}

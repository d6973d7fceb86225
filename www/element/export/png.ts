/** Writes PNG files. A canvas cannot: it adds no recipe, rounds translucent colours, and in private modes adds noise. */

import type { Plate } from "../../../build/shim.js";

type Bytes = Uint8Array<ArrayBuffer>;

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
/** The filter that stores each row as its difference from the row above. */
const UP = 2;
const LONG_RECIPE = 4096;

function words(...values: number[]): Bytes {
  return Uint8Array.from(values.flatMap((value) => [value >>> 24, value >>> 16, value >>> 8, value]));
}

function text(value: string): Bytes {
  return new TextEncoder().encode(value);
}

function chunk(type: string, data: Bytes): Bytes[] {
  const table = Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    return crc;
  });
  const name = text(type);
  const add = (crc: number, byte: number) => (table[(crc ^ byte) & 255] as number) ^ (crc >>> 8);
  return [words(data.length), name, data, words(~data.reduce(add, name.reduce(add, -1)))];
}

/** Empties `parts` as it goes, so that a large print is not held twice. */
async function deflated(parts: Bytes[]): Promise<Bytes> {
  const stream = new ReadableStream<BufferSource>({
    pull: (controller) => (parts.length > 0 ? controller.enqueue(parts.shift() as Bytes) : controller.close()),
  });
  return new Uint8Array(await new Response(stream.pipeThrough(new CompressionStream("deflate"))).arrayBuffer());
}

/** Paints before it returns, so the picture is of the current step. */
export async function png(plate: Plate, width?: number, height?: number, recipe?: string): Promise<Blob> {
  const rows: Bytes[] = [];
  let above = new Uint8Array();
  plate.print(width, height, {
    take(band, pixelsAcross) {
      if (rows.length === 0) above = new Uint8Array(pixelsAcross * 4);
      for (let start = 0; start < band.length; start += above.length) {
        const row = new Uint8Array(above.length + 1);
        row[0] = UP;
        for (let at = 0; at < above.length; at++) row[at + 1] = (band[start + at] as number) - (above[at] as number);
        above.set(band.subarray(start, start + above.length));
        rows.push(row);
      }
    },
  });
  const header = Uint8Array.of(...words(above.length / 4, rows.length), 8, 6, 0, 0, 0);
  // A recipe with a mask in it is long, and compresses well.
  const isLong = Number(recipe?.length) > LONG_RECIPE;
  const notes = [
    text(`slime-plate\0${isLong ? "\x01" : "\0"}\0\0\0`),
    isLong ? await deflated([text(`${recipe}`)]) : text(`${recipe}`),
  ];
  const parts = [
    SIGNATURE,
    ...chunk("IHDR", header),
    ...(recipe ? chunk("iTXt", new Uint8Array(await new Blob(notes).arrayBuffer())) : []),
    ...chunk("IDAT", await deflated(rows)),
    ...chunk("IEND", new Uint8Array()),
  ];
  return new Blob(parts, { type: "image/png" });
}

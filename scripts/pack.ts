/** Packs a wasm module for www/engine/wasm/unpack.ts. */

import { gzipSync } from "node:zlib";
import SevenZip from "7z-wasm";
import { buildUnpacker } from "./wasm.js";

/** The bytes of an xz file before its first block. A block opens with its header's length, in fours and less one. */
const XZ_HEADER = 12;

/** LZMA2 is a fifth smaller than gzip. Nothing in wasm is aligned, hence `pb=0`. */
async function lzma2(wasm: Buffer): Promise<Buffer> {
  const sevenZip = await SevenZip.default({ print() {} });
  sevenZip.FS.writeFile("shim.wasm", wasm);
  sevenZip.callMain(["a", "-m0=LZMA2:x=9:d=1m:fb=273:pb=0", "-mmt=off", "shim.xz", "shim.wasm"]);
  const xz = Buffer.from(sevenZip.FS.readFile("shim.xz"));
  return xz.subarray(XZ_HEADER + 4 * (xz.readUInt8(XZ_HEADER) + 1));
}

/** The constants of www/engine/wasm/wasm.d.ts, as source text. */
export async function pack(wasm: Buffer): Promise<Record<string, string>> {
  return {
    PACKED_WASM: `"${(await lzma2(wasm)).toString("base64")}"`,
    WASM_LENGTH: `${wasm.length}`,
    UNPACKER: `"${gzipSync(buildUnpacker(), { level: 9 }).toString("base64")}"`,
  };
}

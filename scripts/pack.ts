/** Packs a wasm module for www/engine/wasm/unpack.ts. */

import SevenZip from "7z-wasm";

/** As xz, which is a fifth smaller than gzip, in base64. Nothing in wasm is aligned, hence `pb=0`. */
export async function pack(wasm: Buffer): Promise<string> {
  const sevenZip = await SevenZip.default({ print() {} });
  sevenZip.FS.writeFile("shim.wasm", wasm);
  sevenZip.callMain(["a", "-m0=LZMA2:x=9:fb=273:pb=0", "shim.xz", "shim.wasm"]);
  return Buffer.from(sevenZip.FS.readFile("shim.xz")).toString("base64");
}

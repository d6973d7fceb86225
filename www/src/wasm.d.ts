/** The gzipped module in base64, which the build inlines: bundlers lose separate `.wasm` files. */
declare const PACKED_WASM: string;

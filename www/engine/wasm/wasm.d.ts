/** The wasm module, as xz in base64. The build inlines it: bundlers lose separate `.wasm` files. */
declare const PACKED_WASM: string;

/** The wasm module, as LZMA2 in base64. The build inlines it: bundlers lose separate `.wasm` files. */
declare const PACKED_WASM: string;
/** Its bytes, once unpacked. */
declare const WASM_LENGTH: number;
/** The module that unpacks it, as gzip in base64. */
declare const UNPACKER: string;

/** The module's strands, gzipped and in base64. The build inlines them: bundlers lose separate `.wasm` files. */
declare const PACKED_WASM: string;
/** Where the module's code starts and ends, and then where each strand starts. */
declare const WASM_LAYOUT: [number, number, ...number[]];

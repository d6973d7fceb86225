/** The build gives these to wasm-bindgen's glue, which makes one of each as it loads. jsdom has neither. */

class Unused {
  decode(): void {}
}

export const TextDecoder = globalThis.TextDecoder ?? Unused;
export const TextEncoder = globalThis.TextEncoder ?? Unused;

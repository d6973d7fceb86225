/** The images that code gives a plate's properties as objects, in place of an attribute's URL. */

export interface ImageObject {
  /** Its type, as a refusal quotes it. */
  text: string;
  /** As it was when it was given, so that a canvas may be drawn on again, or a frame closed. */
  bitmap: Promise<ImageBitmap>;
  /** Differs for each. */
  id: number;
}

let lastId = 0;

/** A `URL`, and whatever else makes text of itself, is an address. */
export function isImageObject(value: unknown): value is ImageBitmapSource {
  return typeof value === "object" && value !== null && /^\[object \w+\]$/.test(`${value}`);
}

async function bitmapOf(source: ImageBitmapSource): Promise<ImageBitmap> {
  if ("complete" in source && !source.complete) await source.decode();
  return createImageBitmap(source);
}

export class ImageObjects {
  static readonly #ofHost = new WeakMap<Element, ImageObjects>();
  readonly #byOption = new Map<string, ImageObject>();
  readonly #onChange: (option: string) => void;

  constructor(host: Element, onChange: (option: string) => void) {
    this.#onChange = onChange;
    ImageObjects.#ofHost.set(host, this);
  }

  static of(host: Element): ImageObjects {
    return ImageObjects.#ofHost.get(host) as ImageObjects;
  }

  get(option: string): ImageObject | undefined {
    return this.#byOption.get(option);
  }

  get texts(): [option: string, text: string][] {
    return Array.from(this.#byOption, ([option, { text }]) => [option, text]);
  }

  set(option: string, source: ImageBitmapSource): void {
    const bitmap = bitmapOf(source);
    // Whoever reads it reports a failure, and it may never be read.
    bitmap.catch(() => {});
    this.delete(option);
    this.#byOption.set(option, { text: `${source}`, bitmap, id: ++lastId });
    this.#onChange(option);
  }

  delete(option: string): void {
    const old = this.#byOption.get(option);
    if (!old) return;
    this.#byOption.delete(option);
    old.bitmap.then(
      (bitmap) => bitmap.close(),
      () => {},
    );
    this.#onChange(option);
  }
}

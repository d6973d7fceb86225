import type { Texts } from "../../engine/options/given.js";
import { plainText } from "../../engine/options/given.js";
import { type Refuse, refusal, refusalOf } from "../../engine/options/refusal.js";
import { applies, DEFAULT_SCENE } from "../../engine/options/table.js";
import { readSize, readWord } from "../../engine/options/values.js";
import type { Raster } from "../../engine/types.js";
import { FontProbe } from "./font-probe.js";
import { readImage } from "./image.js";
import { fontOf, wordsMask } from "./words.js";

/** What a mask is made from. */
interface Source {
  /** The option that gave it, and that option's text. */
  option: string;
  text: string;
  /** Differs whenever the mask would. */
  key: string;
  make(): Promise<Raster | string>;
}

type Request = { source: Source } & ({ status: "loading" | "loaded" } | { status: "failed"; reason: string });

/** The shape that words are wrapped to while the frame has none. */
const DEFAULT_SHAPE = 1.8;

function imageSource(option: string, url: string, texts: Texts): Source {
  const trim = option === "image" && readWord("trim", texts.get("trim")) === "true";
  const mask = readWord("mask", texts.get("mask")) ?? "auto";
  const isMaskAlready = /^\d+x\d+:/.test(url);
  const key = `${[option, mask, trim, url]}`;
  return { option, text: url, key, make: async () => (isMaskAlready ? url : readImage(url, { option, mask, trim })) };
}

function wordsSource(words: string, frame: Element, fonts: FontProbe, size = ""): Source {
  const style = getComputedStyle(frame);
  const { width = 0, height = 0 } = readSize(size) ?? {};
  // A rounded shape spares the words from being drawn again at every small resize.
  const shape = Math.round((10 * width) / height) / 10 || DEFAULT_SHAPE;
  const request = [words, fontOf(style), style.direction, shape] as const;
  return {
    option: "text",
    text: words,
    key: `${request},${fonts.measure(words)}`,
    make: () => wordsMask(frame.ownerDocument, ...request),
  };
}

/** Keeps a plate's mask in step with its `text`, `image`, `photo` or `walls`. */
export class MaskLoader {
  readonly #frame: Element;
  readonly #fonts: FontProbe;
  readonly #onSettled: () => void;
  #request: Request | undefined;
  /** The last mask to load, and the option that it is for. It stays while the next one loads. */
  #latest: { option: string; mask: Raster | string } | undefined;

  constructor(frame: Element, onSettled: () => void) {
    this.#frame = frame;
    this.#fonts = new FontProbe(frame, onSettled);
    this.#onSettled = onSettled;
  }

  get isLoading(): boolean {
    return this.#request?.status === "loading";
  }

  /** Gives the mask of the words or URL in `texts`, by its option. Only that option stays among their images. */
  resolve(texts: Texts, lastScene: string, refuse: Refuse): [string, Raster | string][] {
    const scene = readWord("scene", texts.get("scene") ?? DEFAULT_SCENE) ?? lastScene;
    const usable = (name: string) => {
      const text = texts.get(name)?.trim();
      return text && applies(name, scene) && (name !== "text" || !refusalOf(() => plainText(name, text, scene)))
        ? text
        : undefined;
    };
    const [words, photo] = [usable("text"), usable("photo")];
    const isShaped = words || usable("image");
    if (photo && isShaped) refuse(refusal("photo", photo, "cannot be used together with text or image").message);
    const option = applies("walls", scene) ? "walls" : photo && !isShaped ? "photo" : "image";
    const url = usable(option);
    if (words && url) refuse(refusal(option, url, "cannot be used together with text").message);
    if (words)
      this.#load(option, wordsSource(words, this.#frame, this.#fonts, texts.get("grid") ?? texts.get("frame")));
    else if (url) this.#load(option, imageSource(option, url, texts));
    else [this.#request, this.#latest] = [undefined, undefined];

    const request = this.#request;
    if (request?.status === "failed")
      refuse(refusal(request.source.option, request.source.text, request.reason).message);
    for (const name of ["image", "photo", "walls"].filter((name) => applies(name, scene))) texts.delete(name);
    const latest = this.#latest;
    if (!latest || !applies(latest.option, scene)) return [];
    texts.set(latest.option, latest.option);
    return [[latest.option, latest.mask]];
  }

  #load(option: string, source: Source): void {
    if (source.key === this.#request?.source.key) return;
    this.#request = { source, status: "loading" };
    const settle = (request: Request, mask?: Raster | string) => {
      if (source !== this.#request?.source) return;
      this.#request = request;
      this.#latest = mask === undefined ? undefined : { option, mask };
      this.#onSettled();
    };
    source.make().then(
      (mask) => settle({ source, status: "loaded" }, mask),
      (error: Error) => settle({ source, status: "failed", reason: error.message.replace(`${option}: `, "") }),
    );
  }
}

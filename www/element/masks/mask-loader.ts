import type { Texts } from "../../engine/options/given.js";
import { plainText } from "../../engine/options/given.js";
import { type Refuse, refusal, refusalOf } from "../../engine/options/refusal.js";
import { applies, DEFAULT_SCENE } from "../../engine/options/table.js";
import { readSize, readWord } from "../../engine/options/values.js";
import type { Raster } from "../../engine/types.js";
import { FontProbe } from "./font-probe.js";
import { readBitmap, readImage } from "./image.js";
import type { ImageObject, ImageObjects } from "./image-objects.js";
import { MaskSlot, type Source } from "./mask-slot.js";
import { fontOf, wordsMask } from "./words.js";

/** The shape that words are wrapped to while the frame has none. */
const DEFAULT_SHAPE = 1.8;
const IS_MASK = /^\d+x\d+:/;
const MOTIFS = ["text", "image", "photo"];

function imageSource(option: string, url: string, texts: Texts, object?: ImageObject): Source {
  const trim = option === "image" && readWord("trim", texts.get("trim")) === "true";
  const mask = readWord("mask", texts.get("mask")) ?? "auto";
  const reading = { option, mask, trim };
  return {
    option,
    text: url,
    key: `${[option, mask, trim, url, object?.id]}`,
    isAtHand: object !== undefined || /^(data|blob):/.test(url),
    make: async () => (object ? readBitmap(object.bitmap, reading) : IS_MASK.test(url) ? url : readImage(url, reading)),
  };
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

/** Keeps a plate's masks in step with its `text`, `image` or `photo`, and its `walls`. */
export class MaskLoader {
  readonly #frame: Element;
  readonly #fonts: FontProbe;
  readonly #objects: ImageObjects;
  readonly #motif: MaskSlot;
  readonly #walls: MaskSlot;
  readonly #second: MaskSlot;
  /** The last `toward` that was whole. It stays while the next one's image loads. */
  #toward: Raster | string | undefined;

  constructor(frame: Element, objects: ImageObjects, onSettled: () => void) {
    this.#frame = frame;
    this.#fonts = new FontProbe(frame, onSettled);
    this.#objects = objects;
    this.#motif = new MaskSlot(onSettled);
    this.#walls = new MaskSlot(onSettled);
    this.#second = new MaskSlot(onSettled);
  }

  get slots(): MaskSlot[] {
    return [this.#motif, this.#walls, this.#second];
  }

  /** Gives the masks of the words and URLs in `texts`, by option. Only those options stay among their images. */
  resolve(texts: Texts, lastScene: string, refuse: Refuse): [string, Raster | string][] {
    const scene = readWord("scene", texts.get("scene") ?? DEFAULT_SCENE) ?? lastScene;
    const usable = (name: string) => {
      const text = texts.get(name)?.trim();
      return text && applies(name, scene) && (name !== "text" || !refusalOf(() => plainText(name, text, scene)))
        ? text
        : undefined;
    };
    const words = usable("text");
    const photo = usable("photo");
    const isShaped = words || usable("image");
    if (photo && isShaped) refuse(refusal("photo", photo, "cannot be used together with text or image").message);
    const option = photo && !isShaped ? "photo" : "image";
    const url = usable(option);
    const walls = usable("walls");
    if (words && url) refuse(refusal(option, url, "cannot be used together with text").message);
    const motif = words
      ? wordsSource(words, this.#frame, this.#fonts, texts.get("grid") ?? texts.get("frame"))
      : url && imageSource(option, url, texts, this.#objects.get(option));
    const masks = [
      ...this.#motif.follow(option, motif || undefined, refuse),
      ...this.#walls.follow(
        "walls",
        walls ? imageSource("walls", walls, texts, this.#objects.get("walls")) : undefined,
        refuse,
      ),
    ].filter(([name]) => applies(name, scene));
    for (const name of ["image", "photo", "walls"].filter((name) => applies(name, scene))) texts.delete(name);
    for (const [name] of masks) texts.set(name, name);
    // Until its logo has come, this shape would be refused for having none.
    const isEarly = this.#motif.isLoading && !texts.has("image");
    if (isEarly && readWord("shape", texts.get("shape")) === "logo") texts.delete("shape");
    return [...masks, ...this.#secondLook(texts, refuse)];
  }

  /** Takes `toward` out of `texts`, and gives it with its words or its URL as an image. */
  #secondLook(texts: Texts, refuse: Refuse): [string, Raster | string][] {
    const typed = texts.get("toward");
    const parts = [...new URLSearchParams(typed?.replace(/^[^=]*?[?#]/, ""))].map(([name, text]): [string, string] => [
      name.trim().toLowerCase(),
      text.trim(),
    ]);
    const motif = parts.find(([name, text]) => MOTIFS.includes(name) && text && !IS_MASK.test(text));
    const [name, text] = motif ?? ["", ""];
    const option = name === "photo" ? name : "image";
    const rest = `${new URLSearchParams(parts.filter((part) => part !== motif))}`;
    const image =
      name === "text"
        ? wordsSource(text, this.#frame, this.#fonts, texts.get("grid") ?? texts.get("frame"))
        : motif && imageSource(option, text, new Map([...texts, ...parts]));
    const make = async (): Promise<Raster> => ({ ...((await image?.make()) as Raster), within: [option, rest] });
    const [loaded] = this.#second.follow(option, image && { ...image, key: image.key + rest, make }, refuse);
    if (!this.#second.isLoading) this.#toward = image ? loaded?.[1] : typed;
    texts.delete("toward");
    return this.#toward ? [["toward", this.#toward]] : [];
  }
}

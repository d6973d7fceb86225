/** Turns `avoid` into boxes, and watches for whatever may move them. */

import { MAX_BOXES } from "../options/parse.js";
import { type Refuse, refusal } from "../options/refusal.js";
import type { Texts } from "../options/settings.js";
import { ancestorsOf, builtIn, windowOf } from "../page.js";
import { merged, type Outline, outlinesOf, overlaps } from "./outlines.js";

/** However busy the page, its layout is read at most once in this many ms. */
const GAP = 100;
/** Fonts are counted this often: one may arrive with no event, as all do in Safari, and resize no block. */
const FONT_GAP = 500;
const NOTHING = /^(false|no|off|0)$/i;
const CONTENT = /^(true|yes|on|1|avoid)?$/i;
const BOXES = /^(none$|[-+]?\.?\d)/i;

function boxText({ left, top, right, bottom }: Outline, picture: DOMRect): string {
  // Outward, to a thousandth. The margin keeps the rounding of a scrolled page from moving a box.
  const thousandths = (pixels: number, side: number, round: (value: number) => number) =>
    Math.min(1000, Math.max(0, round((1000 * Math.round(pixels * 16)) / 16 / side)));
  const x = thousandths(left - picture.x, picture.width, Math.floor);
  const y = thousandths(top - picture.y, picture.height, Math.floor);
  const width = thousandths(right - picture.x, picture.width, Math.ceil) - x;
  const height = thousandths(bottom - picture.y, picture.height, Math.ceil) - y;
  return [x, y, width, height].map((value) => value / 1000).join();
}

function watchFonts(host: Element, onChange: () => void, signal: AbortSignal): void {
  const [view, fonts] = [windowOf(host), builtIn(host.ownerDocument, "fonts")];
  const countLoaded = () => [...fonts].filter(({ status }) => status === "loaded").length;
  let loaded = countLoaded();
  const timer = view.setInterval(() => {
    const before = loaded;
    loaded = countLoaded();
    if (loaded !== before) onChange();
  }, FONT_GAP);
  signal.addEventListener("abort", () => view.clearInterval(timer));
}

interface Watch {
  /** Empty for the content on top. */
  selector: string;
  boxes: string;
  sized: Set<Element>;
  sizes: ResizeObserver;
  stop: AbortController;
}

export class Clearing {
  readonly #host: Element;
  readonly #onChange: () => void;
  #locate: () => DOMRect = () => new DOMRect();
  #watch: Watch | undefined;

  constructor(host: Element, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** Replaces `avoid` in `texts` with its boxes. `locate` gives the whole picture's place in the viewport. */
  resolve(texts: Texts, locate: () => DOMRect, refuse: Refuse): void {
    const typed = texts.get("avoid")?.trim() ?? "false";
    if (NOTHING.test(typed)) texts.delete("avoid");
    const selector = CONTENT.test(typed) ? "" : typed;
    if (!texts.has("avoid") || BOXES.test(selector)) return void this.stop();
    try {
      if (selector) this.#host.matches(selector);
      if (selector !== this.#watch?.selector) this.#start(selector);
    } catch {
      refuse(refusal("avoid", typed, "must be empty for the content on top, or a CSS selector, or boxes").message);
    }
    this.#locate = locate;
    if (this.#watch) this.#watch.boxes = this.#measure(this.#watch);
    texts.set("avoid", this.#watch?.boxes ?? "none");
  }

  stop(): void {
    this.#watch?.stop.abort();
    this.#watch = undefined;
  }

  #start(selector: string): void {
    this.stop();
    const [view, stop] = [windowOf(this.#host), new AbortController()];
    let timer: number | undefined;
    const check = () => {
      timer ??= view.setTimeout(() => {
        timer = undefined;
        if (this.#measure(watch) !== watch.boxes) this.#onChange();
      }, GAP);
    };
    const watch: Watch = { selector, boxes: "", sized: new Set(), sizes: new view.ResizeObserver(check), stop };
    const [root, changes] = [this.#host.getRootNode(), new MutationObserver(check)];
    const scope = selector ? root : this.#host;
    // A class further up, or a new style sheet, may move the content too.
    for (const ancestor of ancestorsOf(this.#host)) changes.observe(ancestor, { attributes: true });
    for (const part of [builtIn(this.#host.ownerDocument, "head"), scope])
      if (part) changes.observe(part, { subtree: true, childList: true, attributes: true, characterData: true });
    const listen = (target: Node, ...types: string[]) => {
      for (const type of types)
        builtIn(target, "addEventListener")(type, check, { signal: stop.signal, capture: true, passive: true });
    };
    listen(scope, "transitionend", "animationend", "scroll");
    listen(root, "load");
    for (const type of selector ? ["resize", "scroll"] : ["resize"])
      view.addEventListener(type, check, { signal: stop.signal });
    watchFonts(this.#host, check, stop.signal);
    stop.signal.onabort = () => {
      view.clearTimeout(timer);
      changes.disconnect();
      watch.sizes.disconnect();
    };
    this.#watch = watch;
  }

  #targets(selector: string): Element[] {
    const host = this.#host;
    if (!selector) return [...host.children].filter((child) => builtIn(child, "getAttribute")("slot") === "over");
    const around = [host, ...ancestorsOf(host)];
    const found = builtIn(host.getRootNode() as Document, "querySelectorAll")(selector);
    return [...found].flatMap((element) => this.#beside(element, around));
  }

  /** An element that holds the plate stands for whatever else it holds. */
  #beside(element: Element, around: Element[]): Element[] {
    if (element === this.#host) return this.#targets("");
    if (!around.includes(element)) return [element];
    return [...builtIn(element, "children")].flatMap((child) => this.#beside(child, around));
  }

  #measure(watch: Watch): string {
    const [targets, picture] = [new Set(this.#targets(watch.selector)), this.#locate()];
    for (const target of watch.sized) if (!targets.has(target)) watch.sizes.unobserve(target);
    for (const target of targets) if (!watch.sized.has(target)) watch.sizes.observe(target);
    watch.sized = targets;
    // A plate that has been hidden keeps the boxes that it had.
    if (!(picture.width > 1 && picture.height > 1)) return watch.boxes || "none";
    const isNear = (target: Element) => {
      const box = builtIn(target, "getBoundingClientRect")();
      return box.height === 0 || overlaps(box, picture);
    };
    const outlines = [...targets].filter(isNear).flatMap((target) => outlinesOf(target, picture));
    return (
      merged(outlines, MAX_BOXES)
        .map((outline) => boxText(outline, picture))
        .join(" ") || "none"
    );
  }
}

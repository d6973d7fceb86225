/** Turns `avoid` into boxes, and keeps them up to date. */

import type { Texts } from "../../engine/options/given.js";
import { type Refuse, refusal } from "../../engine/options/refusal.js";
import type { Size } from "../../engine/types.js";
import { builtIn, windowOf } from "../page.js";
import type { Projection } from "../view/projection.js";
import { throttled, watchContent } from "./changes.js";
import { FontWatch } from "./fonts.js";
import { liesOn, merged, type Outline, onPicture, outlinesOf, union } from "./outlines.js";
import { watchAnimations } from "./polls.js";
import { avoidsNothing, isSelector, selectorOf, targetsOf } from "./targets.js";

/** As many as the `avoid` option takes. */
const MAX_BOXES = 32;

/** In whole thousandths of the picture, rounded outward. */
function inThousandths({ left, top, right, bottom }: Outline, { width, height }: Size): Outline {
  const thousandths = (pixels: number, side: number) => Math.min(1000, Math.max(0, (1000 * pixels) / side));
  return {
    left: Math.floor(thousandths(left, width)),
    top: Math.floor(thousandths(top, height)),
    right: Math.ceil(thousandths(right, width)),
    bottom: Math.ceil(thousandths(bottom, height)),
  };
}

function boxText({ left, top, right, bottom }: Outline): string {
  return [left, top, right - left, bottom - top].map((value) => value / 1000).join();
}

interface Watch {
  /** Empty for the content on top. */
  selector: string;
  boxes: string;
  /** Under an endless animation, all the ground that each box has covered. Clearing it lets the colony settle. */
  swept: Outline[] | undefined;
  sized: Set<Element>;
  sizes: ResizeObserver;
  fonts: FontWatch;
  stop: AbortController;
}

export class Clearing {
  readonly #host: Element;
  readonly #onChange: () => void;
  #locate: (() => Projection) | undefined;
  #watch: Watch | undefined;

  constructor(host: Element, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** Replaces `avoid` in `texts` with its boxes. `locate` gives the whole picture's place in the viewport. */
  resolve(texts: Texts, locate: () => Projection, refuse: Refuse): void {
    const typed = texts.get("avoid")?.trim() ?? "false";
    if (avoidsNothing(typed)) texts.delete("avoid");
    const selector = selectorOf(typed);
    if (selector === undefined) return void this.stop();
    if (selector && !isSelector(this.#host, selector))
      refuse(refusal("avoid", typed, "must be empty for the content on top, or a CSS selector, or boxes").message);
    else if (selector !== this.#watch?.selector) this.#start(selector);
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
    const host = this.#host;
    const stop = new AbortController();
    const view = windowOf(host);
    const { signal } = stop;
    const look = throttled(host, () => this.#measure(watch) !== watch.boxes && this.#onChange(), signal);
    const onMove = (isRepeating: boolean) => {
      watch.swept = isRepeating ? (watch.swept ?? []) : undefined;
      look();
    };
    const check = () => onMove(false);
    const sizes = new view.ResizeObserver(look);
    const fonts = new FontWatch(host, check, signal);
    const watch: Watch = { selector, boxes: "", swept: undefined, sized: new Set(), sizes, fonts, stop };
    const scope = selector ? (host.getRootNode() as Document) : host;
    watchContent(host, scope, check, signal);
    watchAnimations(host, scope, onMove, signal);
    if (selector) view.addEventListener("scroll", check, { signal });
    signal.onabort = () => sizes.disconnect();
    this.#watch = watch;
  }

  #measure(watch: Watch): string {
    const targets = new Set(targetsOf(this.#host, watch.selector));
    const picture = this.#locate?.();
    for (const target of watch.sized) if (!targets.has(target)) watch.sizes.unobserve(target);
    for (const target of targets) if (!watch.sized.has(target)) watch.sizes.observe(target);
    watch.sized = targets;
    // A plate that has been hidden keeps the boxes that it had.
    if (!(picture && picture.shorterSide > 1)) return watch.boxes || "none";
    const isNear = (target: Element) => {
      const box = builtIn(target, "getBoundingClientRect")();
      return box.height === 0 || liesOn(onPicture(box, picture), picture);
    };
    const near = [...targets].filter(isNear);
    const outlines = watch.fonts.follow((read) => near.flatMap((target) => outlinesOf(target, picture, read)));
    const now = merged(outlines, MAX_BOXES).map((outline) => inThousandths(outline, picture.size));
    const past = watch.swept?.length === now.length ? watch.swept : [];
    const boxes = now.map((box, at) => union(box, past[at] ?? box));
    watch.swept &&= boxes;
    return boxes.map(boxText).join(" ") || "none";
  }
}

/** Turns a bare `follow` into the box of the picture that is in the window, and keeps that up to date. */

import type { Texts } from "../../engine/options/given.js";
import { readWord } from "../../engine/options/values.js";
import { windowOf } from "../page.js";
import type { Projection } from "../view/projection.js";
import { spansInWindow } from "../view/visible-part.js";
import { watchScroll } from "./scroll-watch.js";
import { isPausedByVisitor } from "./visitor-pause.js";

/** The box moves in steps of this share of its length, as each one is a change that a recipe holds. */
const STEP = 0.1;
/** A plate of which the window shows this much has no part to make for. */
const NEARLY_ALL = 0.8;

function boxOf(host: Element, projection: Projection): string {
  const [across, down] = spansInWindow(host, projection).map(([near, far]) => {
    const length = far - near;
    if (!(length < NEARLY_ALL)) return [0, 1];
    // A phone's address bar changes the window's length by a little, which is no news.
    const even = 2 ** (Math.round(4 * Math.log2(length)) / 4);
    const start = Math.round(near / (STEP * even)) * STEP * even;
    return [Math.min(1 - even, Math.max(0, start)), even];
  }) as [[number, number], [number, number]];
  const box = [across[0], down[0], across[1], down[1]];
  return across[1] * down[1] > 0 && across[1] * down[1] < 1 ? box.map((share) => +share.toFixed(4)).join() : "none";
}

export class ReadingPlace {
  readonly #host: Element;
  readonly #onChange: () => void;
  #box = "none";
  #locate: (() => Projection) | undefined;
  #watching: AbortController | undefined;

  constructor(host: Element, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  stop(): void {
    this.#watching?.abort();
    this.#watching = undefined;
  }

  /** A still is one picture of the whole page, and a plate that is paused keeps its place. */
  resolve(texts: Texts, locate: () => Projection): void {
    const typed = texts.get("follow")?.trim().toLowerCase();
    const isOn = typed === "follow" ? "true" : readWord("trim", typed);
    const isStill = readWord("still", texts.get("still")) === "true";
    if (isOn !== undefined) texts.delete("follow");
    if (isOn !== "true" || isStill) return void this.stop();
    if (!this.#watching) this.#watch();
    const isHeld = isPausedByVisitor(this.#host) || readWord("paused", texts.get("paused")) === "true";
    if (!isHeld || this.#box === "none") this.#box = boxOf(this.#host, locate());
    this.#locate = isHeld ? undefined : locate;
    texts.set("follow", this.#box);
  }

  #watch(): void {
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const check = () => this.#locate && boxOf(this.#host, this.#locate()) !== this.#box && this.#onChange();
    watchScroll(this.#host, check, signal);
    windowOf(this.#host).addEventListener("resize", check, { signal });
  }
}

/** Keeps a plate's mask in step with its `text`, `image` or `walls`. */

import { fontOf, imageMask, wordsMask } from "./mask.js";
import { applies, read } from "./parse.js";
import { refused } from "./refusal.js";
import type { Texts } from "./settings.js";

export class Stencil {
  /** Settles when the mask that was last asked for has come, or has failed. */
  loading: Promise<void> | undefined;
  readonly #onLoad: () => void;
  #source = "";
  #mask: string | undefined;
  #fault: string | undefined;

  constructor(onLoad: () => void) {
    this.#onLoad = onLoad;
  }

  /** Replaces the words or URL in `wanted` with their mask. While that loads, the last one stays. */
  resolve(wanted: Texts, frame: Element, refuse: (message: string) => void): void {
    const scene = read("scene", wanted.get("scene") ?? "") || 0;
    const name = applies("walls", scene) ? "walls" : "image";
    const words = applies("text", scene) && read("text", wanted.get("text") ?? "") === 0 && wanted.get("text")?.trim();
    const url = applies(name, scene) && wanted.get(name)?.trim();
    if (words && url) refuse(refused(name, url, "cannot be used together with text").message);
    if (words) {
      const style = getComputedStyle(frame);
      const [width = 0, height = 0] = `${wanted.get("grid") ?? wanted.get("frame")}`.match(/\d+/g)?.map(Number) ?? [];
      const request = [words, fontOf(style), style.direction, Math.round((10 * width) / height) / 10 || 1.8] as const;
      this.#ask(`${request},${document.fonts.size}`, () => wordsMask(...request));
    } else {
      const make = async () => (url && (/^\d+x\d+:/.test(url) ? url : imageMask(url))) || undefined;
      this.#ask(url || "", make, name === "walls");
    }
    if (this.#fault) refuse(refused(words ? "text" : name, words || url, this.#fault).message);
    if (!applies(name, scene)) return;
    if (this.#mask) wanted.set(name, this.#mask);
    else wanted.delete(name);
  }

  #ask(source: string, make: () => Promise<string | undefined>, mayBeBlank = false): void {
    if (source === this.#source) return;
    this.#source = source;
    this.#fault = undefined;
    const settle = (mask?: string, fault?: string) => {
      if (this.loading !== loading) return;
      [this.#mask, this.#fault, this.loading] = [mask, fault, undefined];
      this.#onLoad();
    };
    // Walls may be blank, but nothing can grow as a blank shape.
    const check = (mask?: string) =>
      mayBeBlank || !/:[0-4]+$/.test(`${mask}`) ? settle(mask) : settle(undefined, "it is blank");
    const loading: Promise<void> = make().then(check, (error: Error) => settle(undefined, error.message));
    this.loading = loading;
  }
}

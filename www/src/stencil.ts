/** Keeps a plate's mask in step with its `text`, `image` or `walls`. */

import { fontOf, imageMask, wordsMask } from "./mask.js";
import { applies, read } from "./parse.js";
import { refused } from "./refusal.js";
import type { Texts } from "./settings.js";

export class Stencil {
  /** Whether the mask that was last asked for has yet to come, or to fail. */
  loading = false;
  readonly #onLoad: () => void;
  /** The option that the mask is for, and what it is made from. */
  #name = "";
  #source = "";
  #mask: string | undefined;
  #fault: string | undefined;

  constructor(onLoad: () => void) {
    this.#onLoad = onLoad;
  }

  /** Replaces the words or URL in `wanted` with their mask. While that loads, the last one stays. */
  resolve(wanted: Texts, lastScene: number, frame: Element, refuse: (message: string) => void): void {
    const asked = read("scene", wanted.get("scene") ?? "plate");
    const scene = asked >= 0 ? asked : lastScene;
    const name = applies("walls", scene) ? "walls" : "image";
    const words = applies("text", scene) && read("text", wanted.get("text") ?? "") === 0 && wanted.get("text")?.trim();
    const url = applies(name, scene) && wanted.get(name)?.trim();
    if (name !== this.#name) [this.#name, this.#mask] = [name, undefined];
    if (words && url) refuse(refused(name, url, "cannot be used together with text").message);
    if (words) {
      const style = getComputedStyle(frame);
      const [width = 0, height = 0] = `${wanted.get("grid") ?? wanted.get("frame")}`.match(/\d+/g)?.map(Number) ?? [];
      // A rounded shape spares the words from being drawn again at every small resize.
      const request = [words, fontOf(style), style.direction, Math.round((10 * width) / height) / 10 || 1.8] as const;
      this.#ask(`${request},${document.fonts.size}`, () => wordsMask(...request));
    } else {
      this.#ask(
        url ? name + url : "",
        async () => (url && (/^\d+x\d+:/.test(url) ? url : imageMask(url))) || undefined,
      );
    }
    if (this.#fault) refuse(refused(words ? "text" : name, words || url, this.#fault).message);
    if (!applies(name, scene)) return;
    if (this.#mask) wanted.set(name, this.#mask);
    else wanted.delete(name);
  }

  #ask(source: string, make: () => Promise<string | undefined>): void {
    if (source === this.#source) return;
    [this.#source, this.#fault, this.loading] = [source, undefined, true];
    const settle = (mask?: string, fault?: string) => {
      if (source !== this.#source) return;
      [this.#mask, this.#fault, this.loading] = [mask, fault, false];
      this.#onLoad();
    };
    make().then(settle, (error: Error) => settle(undefined, error.message));
  }
}

import { type Refuse, refusal } from "../../engine/options/refusal.js";
import type { Raster } from "../../engine/types.js";

/** What a mask is made from. */
export interface Source {
  /** The option that gave it, and that option's text. */
  option: string;
  text: string;
  /** Differs whenever the mask would. */
  key: string;
  make(): Promise<Raster | string>;
}

type Request = { source: Source } & ({ status: "loading" | "loaded" } | { status: "failed"; reason: string });

/** One mask, which is made again whenever its source changes. */
export class MaskSlot {
  readonly #onSettled: () => void;
  #request: Request | undefined;
  #latest: [option: string, mask: Raster | string] | undefined;

  constructor(onSettled: () => void) {
    this.#onSettled = onSettled;
  }

  get isLoading(): boolean {
    return this.#request?.status === "loading";
  }

  /** Gives the last mask to load and the option that it is for. That stays while the next one loads. */
  follow(option: string, source: Source | undefined, refuse: Refuse): [string, Raster | string][] {
    if (!source) [this.#request, this.#latest] = [undefined, undefined];
    else if (source.key !== this.#request?.source.key) this.#load(option, source);
    const request = this.#request;
    if (request?.status === "failed")
      refuse(refusal(request.source.option, request.source.text, request.reason).message);
    return this.#latest ? [this.#latest] : [];
  }

  #load(option: string, source: Source): void {
    this.#request = { source, status: "loading" };
    const settle = (request: Request, mask?: Raster | string) => {
      if (source !== this.#request?.source) return;
      this.#request = request;
      this.#latest = mask === undefined ? undefined : [option, mask];
      this.#onSettled();
    };
    source.make().then(
      (mask) => settle({ source, status: "loaded" }, mask),
      (error: Error) => settle({ source, status: "failed", reason: error.message.replace(`${option}: `, "") }),
    );
  }
}

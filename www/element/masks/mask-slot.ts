import { type Refuse, refusal } from "../../engine/options/refusal.js";
import type { Raster } from "../../engine/types.js";

/** What a mask is made from. */
export interface Source {
  /** The option that gave it, and that option's text. */
  option: string;
  text: string;
  /** Differs whenever the mask would. */
  key: string;
  /** Whether making it waits for no network, so that the next can wait for it. */
  isAtHand?: boolean;
  make(): Promise<Raster | string>;
}

/** So many sources in a row, each within so many ms of the last or before it has landed, are a stream, as from a camera. */
const STREAM = 3;
const STREAM_GAP = 250;

/** One mask, which is made again whenever its source changes. Sources are numbered in the order that they come. */
export class MaskSlot {
  readonly #onSettled: () => void;
  #key: string | undefined;
  #newest = 0;
  #begun = 0;
  #awaited = 0;
  #landed = 0;
  #inARow = 0;
  #lastCame = -Infinity;
  #isReading = false;
  /** Whether the last of a stream has yet to be drawn. The next waits, or no picture might ever be finished. */
  #isUnseen = false;
  #mask: [option: string, mask: Raster | string] | undefined;
  #refusal: string | undefined;

  constructor(onSettled: () => void) {
    this.#onSettled = onSettled;
  }

  /** A stream always has one on its way, which counts only if someone has asked for it. */
  get isLoading(): boolean {
    return this.#landed < this.#awaited;
  }

  awaitLatest(): void {
    const wasDue = this.#isNextDue;
    this.#awaited = this.#newest;
    if (this.#isNextDue && !wasDue) this.#onSettled();
  }

  noteDrawn(): void {
    const wasDue = this.#isNextDue;
    this.#isUnseen = false;
    if (this.#isNextDue && !wasDue) this.#onSettled();
  }

  get #isNextDue(): boolean {
    return this.#begun < this.#newest && (!this.#isUnseen || this.#begun < this.#awaited);
  }

  /** Gives the last mask to load and the option that it is for. That stays while the next one loads. */
  follow(option: string, source: Source | undefined, refuse: Refuse): [string, Raster | string][] {
    if (source?.key !== this.#key) this.#noteNew(source?.key);
    if (!source) this.#land(this.#newest, undefined);
    else if (this.#isNextDue && !(source.isAtHand && this.#isReading)) this.#load(option, source);
    if (this.#refusal) refuse(this.#refusal);
    return this.#mask ? [this.#mask] : [];
  }

  #noteNew(key: string | undefined): void {
    const isHasty = this.#landed < this.#newest || performance.now() - this.#lastCame < STREAM_GAP;
    this.#inARow = isHasty ? this.#inARow + 1 : 1;
    this.#lastCame = performance.now();
    this.#key = key;
    this.#newest++;
    this.#refusal = undefined;
    if (this.#inARow < STREAM) this.#awaited = this.#newest;
  }

  #land(number: number, mask: [string, Raster | string] | undefined): void {
    this.#landed = number;
    this.#begun = Math.max(this.#begun, number);
    this.#mask = mask;
    this.#isUnseen = mask !== undefined && this.#inARow >= STREAM;
  }

  async #load(option: string, source: Source): Promise<void> {
    const number = this.#newest;
    this.#begun = number;
    if (source.isAtHand) this.#isReading = true;
    try {
      const mask = await source.make();
      // One that has been overtaken is dropped, unless they all would be.
      if (number === this.#newest || (number > this.#landed && this.#inARow >= STREAM))
        this.#land(number, [option, mask]);
    } catch (error) {
      if (number === this.#newest) {
        this.#land(number, undefined);
        this.#refusal = refusal(
          source.option,
          source.text,
          (error as Error).message.replace(`${option}: `, ""),
        ).message;
      }
    }
    if (source.isAtHand) this.#isReading = false;
    this.#onSettled();
  }
}

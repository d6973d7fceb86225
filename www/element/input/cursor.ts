/** Where the visitor's pointer is on a plate. It only listens, so nothing ever waits for it. */

import { NO_POINTER, type Pointer } from "../../engine/commands.js";
import { windowOf } from "../page.js";
import type { Projection } from "../view/projection.js";

/** How far each kind reaches, in CSS pixels, but at most this share of the picture's shorter side. */
const REACH = { attract: 170, repel: 120 };
const MOST_REACH = 0.7;

export type CursorKind = keyof typeof REACH;

export class Cursor {
  readonly #frame: Element;
  readonly #locate: () => Projection;
  #listening: { kind: CursorKind; stop: AbortController } | undefined;
  /** In the viewport. */
  #at: DOMPoint | undefined;
  /** Absent once the pointer or the page has moved, until it is next asked for. */
  #pointer: Pointer | undefined;

  /** `locate` gives the whole picture's place in the viewport. */
  constructor(frame: Element, locate: () => Projection) {
    this.#frame = frame;
    this.#locate = locate;
  }

  get pointer(): Pointer {
    this.#pointer ??= this.#find();
    return this.#pointer;
  }

  /** The picture has moved under the pointer. */
  forget(): void {
    this.#pointer = undefined;
  }

  /** The window is listened to, as any of the page's content may lie over the plate. */
  listen(kind: CursorKind | undefined): void {
    this.#pointer = undefined;
    if (kind === this.#listening?.kind) return;
    this.#listening?.stop.abort();
    this.#listening = kind && { kind, stop: new AbortController() };
    if (!this.#listening) this.#at = undefined;
    const options = { signal: this.#listening?.stop.signal, capture: true, passive: true };
    const on = (type: string, at: (event: PointerEvent) => DOMPoint | undefined) => {
      const note = (event: Event) => {
        this.#at = at(event as PointerEvent);
        this.#pointer = undefined;
      };
      if (kind) windowOf(this.#frame).addEventListener(type, note, options);
    };
    for (const type of ["pointermove", "pointerdown"]) on(type, ({ x, y }) => new DOMPoint(x, y));
    // A finger that lifts or begins to scroll is also out.
    on("pointerout", ({ relatedTarget }) => (relatedTarget ? this.#at : undefined));
    on("scroll", () => this.#at);
  }

  #find(): Pointer {
    const at = this.#at;
    const kind = this.#listening?.kind;
    if (!at || !kind) return NO_POINTER;
    const picture = this.#locate();
    const [x, y] = picture.fromScreen(at);
    if (!picture.shows([x, y])) return NO_POINTER;
    const reach = Math.min(MOST_REACH, REACH[kind] / picture.shorterSide);
    // Binary fractions keep a recipe's lines short.
    const rounded = (share: number) => Math.round(share * 1024) / 1024;
    return [rounded(x), rounded(y), rounded(reach), kind === "attract" ? 1 : -1];
  }
}

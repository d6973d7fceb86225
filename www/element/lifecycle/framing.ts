/** Keeps up with what is seen of a picture: what its lens shows, and how much of that is in the window. */

import type { Settings } from "../../engine/options/settings.js";
import type { Player } from "../../engine/player.js";
import { WHOLE } from "../../engine/readings.js";
import type { SlimePlateBox } from "../../engine/types.js";
import type { View } from "../view/view.js";
import { VisiblePart } from "../view/visible-part.js";

/** A clearing is measured again when a moving lens has slipped by this share of its view. */
const SLIP = 0.03;

function slipBetween(from: SlimePlateBox, to: SlimePlateBox): number {
  return Math.max(...from.map((share, at) => Math.abs(share - (to[at] as number)))) / to[2];
}

export class Framing {
  /** Paper takes the whole picture. */
  isPrinting = false;
  readonly #player: Player;
  readonly #view: View;
  readonly #visible: VisiblePart;
  readonly #reread: () => void;
  /** The lens that the options last asked for. */
  #asked = WHOLE;

  /** `reread` has the options read again, as the clearing has moved with the lens. */
  constructor(player: Player, view: View, reread: () => void) {
    this.#player = player;
    this.#view = view;
    this.#reread = reread;
    this.#visible = new VisiblePart(view.frame, () => this.#followWindow());
  }

  /** The options have been read. */
  followOptions({ facts, given }: Settings): void {
    this.#visible.measure();
    this.#followWindow();
    const isNew = slipBetween(this.#asked, facts.view) > 0;
    this.#asked = facts.view;
    if (!isNew || (this.#player.isOpen && this.#player.playback.isMoving)) return;
    // So that a colony grows round its clearing from the first step.
    this.#view.clearingLens = facts.view;
    if (given.has("avoid")) this.#reread();
  }

  /** A picture has been drawn. */
  followPicture({ given }: Settings): void {
    const { driver, playback, isOpen } = this.#player;
    const view = this.#view;
    // Asking costs a call into wasm, which a small plate would notice.
    const mayBeMagnified = view.lens[2] < 1 || this.#asked[2] < 1 || given.has("toward");
    const lens = mayBeMagnified ? (driver?.view ?? WHOLE) : WHOLE;
    if (slipBetween(view.lens, lens) > 0) view.cursor.forget();
    view.lens = lens;
    // A still is grown again for a new clearing, which would move its front again.
    if (!isOpen || !playback.isMoving) return;
    const hasArrived = slipBetween(view.lens, this.#asked) === 0;
    if (slipBetween(view.clearingLens, view.lens) <= (hasArrived ? 0 : SLIP)) return;
    view.clearingLens = view.lens;
    if (given.has("avoid")) queueMicrotask(this.#reread);
  }

  #followWindow(): void {
    const { presenter } = this.#player;
    const locate = () => this.#view.locate(undefined, WHOLE);
    const part = this.isPrinting ? undefined : this.#visible.find(locate, presenter.part);
    if (presenter.narrowTo(part)) this.#player.requestDraw();
  }

  stop(): void {
    this.#visible.stop();
  }
}

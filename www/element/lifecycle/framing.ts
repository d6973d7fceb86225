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
  /** The lens that the options last asked for, and the one under which the clearing was measured. */
  #asked = WHOLE;
  #cleared = WHOLE;

  constructor(player: Player, view: View) {
    this.#player = player;
    this.#view = view;
    this.#visible = new VisiblePart(view.frame, () => this.#followWindow());
  }

  /** The options have been read. Says whether they must be read again, as the clearing has moved with the lens. */
  followOptions(settings: Settings): boolean {
    this.#visible.measure();
    this.#followWindow();
    this.#cleared = this.#view.lens;
    // So that a colony grows round its clearing from the first step.
    const { view } = settings.facts;
    if (!this.#player.isOpen && slipBetween(this.#asked, view) > 0) this.#view.lens = view;
    this.#asked = view;
    return settings.given.has("avoid") && slipBetween(this.#cleared, this.#view.lens) > 0;
  }

  /** A picture has been drawn. Says the same. */
  followPicture(settings: Settings): boolean {
    const { driver, playback, isOpen } = this.#player;
    this.#view.lens = driver?.view ?? WHOLE;
    // A still is grown again for a new clearing, which would move its front again.
    if (!isOpen || !settings.given.has("avoid") || (playback.isPicture && settings.text("focus") === "front"))
      return false;
    return slipBetween(this.#cleared, this.#view.lens) > (playback.isMoving ? SLIP : 0);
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

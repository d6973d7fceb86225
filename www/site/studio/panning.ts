/** Dragging a photograph about in its frame. */

import { byId } from "../shared/dom.js";
import { rules } from "../shared/rules.js";
import { MIDDLE } from "./cropping.js";
import type { Studio } from "./design.js";
import { isDrawnOn } from "./fields.js";
import { onGesture, type Point } from "./gestures.js";
import { isLevels, photoUrl } from "./images.js";
import type { Preview } from "./preview.js";

/** Less than this share hanging over the frame is only rounding. */
const LEAST_SPARE = 0.04;

/** The photograph itself, which stands in for the colony during a drag. */
const image = byId<HTMLImageElement>("whole-photo");
/** How much of it is out of sight across and down, in shares of the frame. */
let spare: Point | undefined;

export async function showPanning({ shown }: Preview): Promise<void> {
  const photo = shown?.chosen.get("photo");
  image.hidden = true;
  spare = undefined;
  if (shown && photo) {
    image.src = isLevels(photo) ? await photoUrl(rules.photoOf(photo)) : photo;
    await image.decode().catch(() => {});
    const excess = image.naturalWidth / image.naturalHeight / (shown.plate.info.columns / shown.plate.info.rows);
    if (Math.abs(excess - 1) > LEAST_SPARE) spare = excess > 1 ? [excess - 1, 0] : [0, 1 / excess - 1];
  }
  byId("pan").hidden = !spare;
  byId("stage").classList.toggle("pans", Boolean(spare));
}

export function offerPanning(studio: Studio, preview: Preview): void {
  onGesture(
    () => preview.shown,
    (from) => {
      if (!spare || isDrawnOn(studio.design().fields)) return;
      const axis = spare[0] ? 0 : 1;
      const [start, length] = [Number(studio.design().fields.get("pan") ?? MIDDLE), spare[axis]];
      const panAt = (to: Point) => Math.min(1, Math.max(0, start - (to[axis] - from[axis]) / length));
      return {
        move(to) {
          image.style.objectPosition = `${100 * panAt(to)}% ${100 * panAt(to)}%`;
          image.hidden = false;
        },
        end: (to) => to && studio.edit({ pan: `${+panAt(to).toFixed(2)}` }),
        cancel: () => Object.assign(image, { hidden: true }),
      };
    },
  );
}

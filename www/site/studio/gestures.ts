/** Taps and drags on the preview. */

import { pictureBox } from "../../element/view/fit.js";
import { WHOLE } from "../../engine/readings.js";
import { byId } from "../shared/dom.js";
import type { Shown } from "./preview.js";

/** In shares of the picture. */
export type Point = [number, number];

/** A press that strays further than this many pixels is a drag. */
const SLOP = { mouse: 4, finger: 9 };

export interface Gesture {
  move(to: Point): void;
  /** With no point, it was a tap. */
  end(to?: Point): void;
  cancel(): void;
}

/** The whole picture's, of which a lens shows only a part. */
export function boxOf({ plate, choices }: Shown): DOMRect {
  const shown = pictureBox(plate, (name) => choices.get(name), false);
  const [x, y, across, down] = plate.info.view ?? WHOLE;
  const width = shown.width / across;
  const height = shown.height / down;
  return new DOMRect(shown.x - x * width, shown.y - y * height, width, height);
}

/** `begin` gives nothing for a press that it does not want. */
export function onGesture(
  shown: () => Shown | undefined,
  begin: (from: Point, box: DOMRect, isFinger: boolean) => Gesture | undefined,
): void {
  byId("stage").addEventListener("pointerdown", (down) => {
    const picture = shown();
    if (!picture || down.button !== 0 || down.target === down.currentTarget) return;
    // The plate may be replaced in the middle of a gesture.
    const [box, isFinger, stop] = [boxOf(picture), down.pointerType === "touch", new AbortController()];
    const pointOf = ({ x, y }: PointerEvent): Point => [(x - box.x) / box.width, (y - box.y) / box.height];
    const gesture = begin(pointOf(down), box, isFinger);
    if (!gesture) return;
    let isDrag = false;
    const follow = (event: PointerEvent) => {
      if (event.pointerId !== down.pointerId) return;
      isDrag ||= Math.hypot(event.x - down.x, event.y - down.y) > SLOP[isFinger ? "finger" : "mouse"];
      if (event.type === "pointermove") return isDrag && gesture.move(pointOf(event));
      stop.abort();
      if (event.type === "pointercancel") gesture.cancel();
      else gesture.end(isDrag ? pointOf(event) : undefined);
    };
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      addEventListener(type, follow, { signal: stop.signal });
  });
}

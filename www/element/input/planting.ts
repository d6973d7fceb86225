/** Planting food and salt by mouse, touch and keyboard. */

import type { Point } from "../view/projection.js";
import { nudged } from "./arrows.js";
import { CLICK_SLOP } from "./clicks.js";
import { mayScroll } from "./scrolling.js";

/** A drag plants this many CSS pixels apart. */
const SPACING = 16;
/** A press that is held still for this many ms plants salt. */
const LONG_PRESS = 450;
/** How far an arrow key moves the aim, as a share of the frame. */
const NUDGE = 0.05;

/** Takes a point as shares of the frame. */
export type Plant = (x: number, y: number, salt: boolean) => void;

interface Press {
  start: PointerEvent;
  /** Where a drag last planted. */
  planted?: PointerEvent;
  hasMoved: boolean;
  /** Whether moving up or down belongs to the page. */
  mayScroll: boolean;
}

/** `surface` is the button that covers the picture. It plants until the signal aborts. */
export function onPlant(surface: HTMLElement, plant: Plant, signal: AbortSignal): void {
  let press: Press | undefined;
  let aim: Point = [0.5, 0.5];
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => surface.addEventListener(type, listener, { signal, passive: false });
  const plantAt = (event: PointerEvent, { start }: Press, isHeld: boolean) => {
    const salt = isHeld || start.shiftKey || start.button === 2;
    plant(event.offsetX / surface.clientWidth, event.offsetY / surface.clientHeight, salt);
  };
  on("pointerdown", (start) => {
    press = { start, hasMoved: false, mayScroll: start.pointerType === "touch" && mayScroll(surface) };
  });
  on("pointermove", (event) => {
    if (!press || !event.buttons) return;
    const last = press.planted ?? press.start;
    const [across, down] = [event.x - last.x, event.y - last.y];
    press.hasMoved ||= Math.hypot(across, down) > CLICK_SLOP;
    if (Math.hypot(across, press.mayScroll && !press.planted ? 0 : down) <= SPACING) return;
    press.planted = event;
    plantAt(event, press, false);
  });
  // The browser would take the finger for a scroll even where nothing can.
  on("touchmove", (event) => press?.mayScroll === false && event.touches.length === 1 && event.preventDefault());
  on("pointerup", (event) => {
    if (press && !press.planted)
      plantAt(event, press, !press.hasMoved && event.timeStamp - press.start.timeStamp > LONG_PRESS);
    press = undefined;
  });
  on("contextmenu", (event) => event.preventDefault());
  on("click", (event) => event.detail || plant(...aim, event.shiftKey));
  on("keydown", (event) => {
    aim = nudged(event, aim, [NUDGE, NUDGE]) ?? aim;
    surface.style.backgroundPosition = aim.map((share) => `calc(${share * 100}% + ${(share - 0.5) * 24}px)`).join(" ");
  });
}

/** Drawing by mouse, pen, fingers and keyboard. */

import type { SlimePlateBrush } from "../../engine/types.js";
import { windowOf } from "../page.js";
import { nudged, type Point, within } from "./arrows.js";

/** How far an arrow key moves the brush, in CSS pixels. */
const NUDGE = 12;
/** The bit of `buttons` for the other end of a pen. */
const ERASER = 32;
const KEYBOARD = "keys";

export interface Easel {
  /** The whole picture's place in the viewport. */
  locate(): DOMRect;
  /** Each line has the x and y of its points in turn, as shares of the picture. There may be none. */
  draw(kind: SlimePlateBrush, lines: number[][], down: number): void;
}

/** `surface` is the button that covers the picture. It draws until the signal aborts. */
export function onBrush(surface: HTMLElement, brush: () => SlimePlateBrush, easel: Easel, signal: AbortSignal): void {
  /** For each pointer that is down, and the keyboard: its last point, and the line that has yet to be drawn. */
  const held = new Map<number | string, { last?: Point; line: number[] }>();
  let [aim, erases, isHeldByKey, frame]: [Point, boolean, boolean, number] = [[0.5, 0.5], false, false, 0];
  let lines: number[][] = [];
  let following: AbortController | undefined;

  const flush = () => {
    const drawn = lines;
    [lines, frame] = [[], 0];
    for (const hold of held.values()) hold.line = [];
    easel.draw(erases ? "erase" : brush(), drawn, held.size);
  };
  /** Takes points in the viewport. */
  const extend = (id: number | string, points: { x: number; y: number }[]) => {
    const [hold, box] = [held.get(id) ?? { line: [] }, easel.locate()];
    const isOutside = (point: Point) => point.some((share) => share !== within(share));
    held.set(id, hold);
    for (const { x, y } of points) {
      const point: Point = [(x - box.x) / box.width || 0, (y - box.y) / box.height || 0];
      const last = hold.last ?? point;
      hold.last = point;
      if (isOutside(last) && isOutside(point)) hold.line = [];
      else {
        if (hold.line.length === 0) lines.push(hold.line);
        // Binary fractions keep a recipe's lines short.
        const added = [...(hold.line.length === 0 ? last : []), ...point];
        hold.line.push(...added.map((share) => Math.round(within(share) * 4096) / 4096));
      }
    }
    // Many fingers make one command a frame between them.
    if (held.size === 1) flush();
    else frame ||= windowOf(surface).requestAnimationFrame(() => frame && flush());
  };
  const lift = (id: number | string) => {
    if (!held.delete(id)) return;
    if (held.size === 0) following?.abort();
    flush();
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => surface.addEventListener(type, listener, { signal });

  const follow = (event: PointerEvent) => {
    if (event.type !== "pointermove" || !event.buttons) return lift(event.pointerId);
    const between = event.getCoalescedEvents?.() ?? [];
    if (held.has(event.pointerId)) extend(event.pointerId, between.length > 0 ? between : [event]);
  };
  on("pointerdown", (event) => {
    if (!(event.buttons & (1 | ERASER))) return;
    // On the window, a stroke goes on over the page's content, and ends even if the plate is taken away.
    following?.abort();
    following = new AbortController();
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      windowOf(surface).addEventListener(type, follow, { signal: following.signal, capture: true });
    erases = event.buttons >= ERASER;
    extend(event.pointerId, [event]);
  });
  // The first would select the page's words, and the second comes of a finger that rests.
  // In Chromium the third would start an unseen fling, which swallows the next tap on any button.
  for (const type of ["mousedown", "contextmenu", "touchmove"] as const) on(type, (event) => event.preventDefault());

  const dab = () => {
    const { x, y, width, height } = surface.getBoundingClientRect();
    erases = false;
    extend(KEYBOARD, [{ x: x + aim[0] * width, y: y + aim[1] * height }]);
  };
  const isPress = ({ key }: KeyboardEvent) => key === " " || key === "Enter";
  const release = () => {
    isHeldByKey = false;
    lift(KEYBOARD);
  };
  on("keydown", (event) => {
    const next = nudged(event, aim, [NUDGE / surface.clientWidth, NUDGE / surface.clientHeight]);
    if (isPress(event)) event.preventDefault();
    else if (!next) return;
    isHeldByKey ||= !next;
    const draws = isHeldByKey || event.shiftKey;
    if (draws && next && !held.has(KEYBOARD)) dab();
    aim = next ?? aim;
    surface.style.setProperty("--aim", `${aim[1] * 100}% auto auto ${aim[0] * 100}%`);
    if (draws) dab();
  });
  on("keyup", (event) => {
    if (isPress(event)) event.preventDefault();
    if (isPress(event) || (event.key === "Shift" && !isHeldByKey)) release();
  });
  on("blur", release);
  // A screen reader or a switch clicks with no key.
  on("click", (event) => {
    if (event.detail) return;
    dab();
    release();
  });
  signal.addEventListener("abort", () => [...held.keys()].forEach(lift));
}

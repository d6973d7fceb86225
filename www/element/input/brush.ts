/** Drawing by mouse, pen, fingers and keyboard. */

import type { SlimePlateBrush } from "../../engine/types.js";
import { windowOf } from "../page.js";
import type { Point, Projection } from "../view/projection.js";
import { nudged, within } from "./arrows.js";

/** How far an arrow key moves the brush, in CSS pixels. */
const NUDGE = 12;
/** The bit of `buttons` for the other end of a pen. */
const ERASER = 32;
const KEYBOARD = "keys";

export interface BrushTarget {
  /** The whole picture's place in the viewport. */
  locate(): Projection;
  /** Each line has the x and y of its points in turn, as shares of the picture. There may be none. */
  draw(kind: SlimePlateBrush, lines: number[][], down: number): void;
}

/** A pointer that is down, or the keyboard. */
interface Hold {
  erases: boolean;
  last?: Point;
  /** What has yet to be drawn. */
  line: number[];
}

/** `surface` is the button that covers the picture. It draws until the signal aborts. */
export function onBrush(
  surface: HTMLElement,
  brush: () => SlimePlateBrush,
  target: BrushTarget,
  signal: AbortSignal,
): void {
  const held = new Map<number | string, Hold>();
  /** The lines that have yet to be drawn, by the kind of each pointer that has moved or lifted. */
  const pending = new Map<SlimePlateBrush, number[][]>();
  let aim: Point = [0.5, 0.5];
  let isHeldByKey = false;
  let isFlushDue = false;
  let following: AbortController | undefined;

  const linesOf = ({ erases }: Hold) => {
    const kind = erases ? "erase" : brush();
    const lines = pending.get(kind) ?? [];
    pending.set(kind, lines);
    return lines;
  };
  const flush = () => {
    const drawn = [...pending];
    pending.clear();
    isFlushDue = false;
    for (const hold of held.values()) hold.line = [];
    for (const [kind, lines] of drawn) target.draw(kind, lines, held.size);
  };
  /** Takes shares of the picture. */
  const extend = (id: number | string, points: Point[], erases = false) => {
    const hold = held.get(id) ?? { erases, line: [] };
    const lines = linesOf(hold);
    const isOutside = (point: Point) => point.some((share) => share !== within(share));
    held.set(id, hold);
    for (const point of points.filter((point) => point.every(Number.isFinite))) {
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
    if (held.size === 1) return flush();
    if (!isFlushDue) windowOf(surface).requestAnimationFrame(flush);
    isFlushDue = true;
  };
  const lift = (id: number | string) => {
    const hold = held.get(id);
    if (!hold) return;
    held.delete(id);
    if (held.size === 0) following?.abort();
    linesOf(hold);
    flush();
  };
  const pointsOf = (event: PointerEvent) => {
    const picture = target.locate();
    const between = event.getCoalescedEvents?.() ?? [];
    return (between.length > 0 ? between : [event]).map((each) => picture.fromScreen(each));
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => surface.addEventListener(type, listener, { signal });

  const follow = (event: PointerEvent) => {
    if (event.type !== "pointermove" || !event.buttons) return lift(event.pointerId);
    if (held.has(event.pointerId)) extend(event.pointerId, pointsOf(event));
  };
  on("pointerdown", (event) => {
    if (!(event.buttons & (1 | ERASER))) return;
    // An iframe would take the events. A pointer that a script has made up cannot be captured.
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    // On the window, a stroke ends even if the plate is taken away.
    following?.abort();
    following = new AbortController();
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      windowOf(surface).addEventListener(type, follow, { signal: following.signal, capture: true });
    extend(event.pointerId, pointsOf(event), event.buttons >= ERASER);
  });
  // The first would select the page's words, and the second comes of a finger that rests.
  // In Chromium the third would start an unseen fling, which swallows the next tap on any button.
  for (const type of ["mousedown", "contextmenu", "touchmove"] as const) on(type, (event) => event.preventDefault());

  const dab = () => extend(KEYBOARD, [target.locate().fromFrame(aim)]);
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

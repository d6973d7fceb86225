/** A plate that looks after itself: it goes from look to look, waits for whoever draws, and tidies up after them. */

import type { SlimePlateElement } from "../../element/element.js";
import { wipe } from "./wipe.js";

export interface Routine {
  /** Shows the next look. It is absent if there is only one. */
  moveOn: (() => void) | undefined;
  /** The seconds for each look, and those after a visitor's last touch. */
  hold: number;
  idle: number;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Keeps to the routine until the signal aborts. `brushes` is where a visitor chooses one. */
export function runKiosk(plate: SlimePlateElement, brushes: HTMLElement, routine: Routine, signal: AbortSignal): void {
  const firstBrush = plate.brush;
  let waiting = new AbortController();
  let down = 0;
  let wasPaused = false;
  /** A visitor's Pause lasts as long as they stay. One that the link or a script has set lasts for good. */
  let isPausedByVisitor = false;

  /** Whatever was being waited for is forgotten. */
  function cancel(): AbortSignal {
    waiting.abort();
    waiting = new AbortController();
    return waiting.signal;
  }

  function after(seconds: number, act: (cancelled: AbortSignal) => void): void {
    const cancelled = cancel();
    const isStopped = () => plate.paused && !isPausedByVisitor;
    const timer = setTimeout(() => (isStopped() ? after(seconds, act) : act(cancelled)), 1000 * seconds);
    cancelled.onabort = () => clearTimeout(timer);
  }

  function goOn(): void {
    if (!reducedMotion.matches && !document.hidden) routine.moveOn?.();
    if (routine.moveOn) after(routine.hold, goOn);
  }

  /** The next visitor finds no walls, and not the eraser in their hand. */
  async function tidy(cancelled: AbortSignal): Promise<void> {
    if (isPausedByVisitor) plate.play();
    isPausedByVisitor = false;
    await wipe(plate, reducedMotion.matches || document.hidden, cancelled);
    if (cancelled.aborted) return;
    if (plate.brush) plate.brush = firstBrush ?? plate.brush;
    goOn();
  }

  const onTouch = () => (down > 0 ? cancel() : after(routine.idle, tidy));
  const onBrush = ({ detail }: CustomEvent<{ down: number }>) => {
    down = detail.down;
    onTouch();
  };
  const beforeClick = () => {
    wasPaused = Boolean(plate.paused);
  };
  const afterClick = () => {
    if (Boolean(plate.paused) === wasPaused) return;
    isPausedByVisitor = !wasPaused;
    onTouch();
  };
  plate.addEventListener("click", beforeClick, { signal, capture: true });
  plate.addEventListener("click", afterClick, { signal });
  for (const type of ["pointermove", "pointerdown", "keydown"])
    addEventListener(type, () => isPausedByVisitor && onTouch(), { signal, capture: true });
  plate.addEventListener("brush", onBrush, { signal });
  brushes.addEventListener("change", onTouch, { signal });
  signal.addEventListener("abort", cancel);
  // The next link's routine would take it for a script's Pause.
  signal.addEventListener("abort", () => isPausedByVisitor && plate.play());
  if (routine.moveOn) after(routine.hold, goOn);
}

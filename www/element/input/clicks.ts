/** Which clicks belong to a plate. */

import { ancestorsOf, builtIn } from "../page.js";

const CONTROLS = "a[href],button,summary,label,[role=button],[role=link]";
/** A press that travels further, in CSS pixels, is a swipe or a selection. */
export const CLICK_SLOP = 6;
/** Keeps wipes under three a second (WCAG 2.3.1). */
const RESTART_GAP = 350;

/** The link or button that a plate is part of, through any slots and shadow roots. */
export function enclosingControl(host: Element): Element | undefined {
  return ancestorsOf(host).find((ancestor) => builtIn(ancestor, "matches")(CONTROLS));
}

/** A press on the picture focuses a button. Left there, Space would press it and not scroll the page. */
export function dropFocusAfterPress(host: HTMLElement, tools: Element): void {
  const drop = (event: MouseEvent) => {
    if (!event.composedPath().includes(tools)) (host.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  };
  host.addEventListener("mouseup", drop);
  host.addEventListener("mouseleave", (event) => event.buttons && drop(event));
}

/** Calls `restart` for each deliberate click on the picture, by pointer, with its place in the viewport, or by key. */
export function onRestartClick(host: HTMLElement, others: Element[], restart: (at?: DOMPointReadOnly) => void): void {
  let pressed: PointerEvent | undefined;
  let lastRestart = -Infinity;
  host.addEventListener("pointerdown", (event) => {
    pressed = event;
  });
  host.addEventListener("click", (event) => {
    const travel = pressed && event.detail ? Math.hypot(event.x - pressed.x, event.y - pressed.y) : 0;
    const path = event.composedPath();
    pressed = undefined;
    if (travel > CLICK_SLOP || others.some((other) => path.includes(other))) return;
    if (performance.now() - lastRestart < RESTART_GAP) return;
    lastRestart = performance.now();
    restart(event.detail ? new DOMPoint(event.x, event.y) : undefined);
  });
}

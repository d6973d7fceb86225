/** Which clicks belong to a plate. */

/** A press that travels further, in CSS pixels, is a swipe or a selection. */
const CLICK_SLOP = 6;
/** Keeps wipes under three a second (WCAG 2.3.1). */
const RESTART_GAP = 350;

/** The link or button that a plate is part of, through any slots and shadow roots. */
export function enclosingControl(host: Element): Element | undefined {
  const parentOf = (node: Element) =>
    node.assignedSlot ?? node.parentElement ?? (node.getRootNode() as ShadowRoot).host;
  let ancestor = parentOf(host);
  while (ancestor && !ancestor.matches("a[href],button,summary,label,[role=button],[role=link]")) {
    ancestor = parentOf(ancestor);
  }
  return ancestor;
}

/** Calls `restart` for each deliberate click on the picture, by pointer or by key. */
export function onRestartClick(host: HTMLElement, tools: Element[], restart: () => void): void {
  let pressed: PointerEvent | undefined;
  let lastRestart = -Infinity;
  host.addEventListener("pointerdown", (event) => {
    pressed = event;
  });
  host.addEventListener("click", (event) => {
    const travel = pressed && event.detail ? Math.hypot(event.x - pressed.x, event.y - pressed.y) : 0;
    const path = event.composedPath();
    pressed = undefined;
    if (travel > CLICK_SLOP || tools.some((tool) => path.includes(tool))) return;
    if (performance.now() - lastRestart < RESTART_GAP) return;
    lastRestart = performance.now();
    restart();
  });
}

/** What pointers and keys mean to a plate. */

/** A press that travels further, in CSS pixels, is a swipe or a selection. */
const CLICK_SLOP = 6;
/** Keeps wipes under three a second (WCAG 2.3.1). */
const WIPE_GAP = 350;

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

/** Calls `wipe` for each deliberate click on the picture, by pointer or by key. */
export function onWipe(host: HTMLElement, tools: Element[], wipe: () => void): void {
  let pressed: PointerEvent | undefined;
  let lastWipe = -Infinity;
  host.addEventListener("pointerdown", (event) => {
    pressed = event;
  });
  host.addEventListener("click", (event) => {
    const travel = pressed && event.detail ? Math.hypot(event.x - pressed.x, event.y - pressed.y) : 0;
    const path = event.composedPath();
    pressed = undefined;
    if (travel > CLICK_SLOP || tools.some((tool) => path.includes(tool))) return;
    if (performance.now() - lastWipe < WIPE_GAP) return;
    lastWipe = performance.now();
    wipe();
  });
}

/** Reports whether `target` is hovered or focused, until the signal aborts. */
export function onAttention(target: Element, signal: AbortSignal, report: (attended: boolean) => void): void {
  const state = { pointer: target.matches(":hover"), focus: target.matches(":focus-within") };
  const track = (type: string, kind: keyof typeof state, value: boolean) => {
    const update = () => {
      state[kind] = value;
      report(state.pointer || state.focus);
    };
    target.addEventListener(type, update, { signal });
  };
  track("pointerenter", "pointer", true);
  track("pointerleave", "pointer", false);
  track("focusin", "focus", true);
  track("focusout", "focus", false);
  report(state.pointer || state.focus);
}

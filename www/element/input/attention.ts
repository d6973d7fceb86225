import { builtIn } from "../page.js";

/** Reports whether `target` is hovered or focused, until the signal aborts. */
export function onAttention(target: Element, signal: AbortSignal, report: (attended: boolean) => void): void {
  const matches = builtIn(target, "matches");
  const state = { pointer: matches(":hover"), focus: matches(":focus-within") };
  const track = (type: string, kind: keyof typeof state, value: boolean) => {
    const update = () => {
      state[kind] = value;
      report(state.pointer || state.focus);
    };
    builtIn(target, "addEventListener")(type, update, { signal });
  };
  track("pointerenter", "pointer", true);
  track("pointerleave", "pointer", false);
  track("focusin", "focus", true);
  track("focusout", "focus", false);
  report(state.pointer || state.focus);
}

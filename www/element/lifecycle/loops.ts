import { FRAME, Loop } from "../../engine/pacing/scheduler.js";
import { builtIn } from "../page.js";

const loops = new WeakMap<Document, Loop>();

/** Each window has its own frames, and may be shown while another is hidden. */
export function loopOf(page: Document): Loop {
  let lastFrame = 0;
  let waiting: { timer: number | undefined; frame: (time: number) => void } | undefined;
  const view = () => builtIn(page, "defaultView");
  const loop =
    loops.get(page) ??
    new Loop({
      isHidden: () => builtIn(page, "hidden"),
      requestFrame: (callback, period) => {
        const frame = (time: number) => {
          waiting = undefined;
          lastFrame = time;
          callback(time);
        };
        if (period === 1) return void view()?.requestAnimationFrame(frame);
        // A timer spares the page the work of a frame, and keeps to the beat unless it has fallen behind.
        const now = () => view()?.performance.now() ?? 0;
        const due = lastFrame + period * FRAME;
        const timer = view()?.setTimeout(() => frame(now() < due + FRAME ? due : now()), due - now());
        waiting = { timer, frame };
      },
      hurry: () => {
        if (!waiting) return;
        view()?.clearTimeout(waiting.timer);
        view()?.requestAnimationFrame(waiting.frame);
        waiting = undefined;
      },
    });
  loops.set(page, loop);
  return loop;
}

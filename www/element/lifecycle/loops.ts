import { Loop } from "../../engine/pacing/scheduler.js";
import { builtIn } from "../page.js";

const FRAME = 1000 / 60;

const loops = new WeakMap<Document, Loop>();

/** Each window has its own frames, and may be shown while another is hidden. */
export function loopOf(page: Document): Loop {
  let lastFrame = 0;
  let timer: number | undefined;
  let request: (() => void) | undefined;
  const view = () => builtIn(page, "defaultView");
  const loop =
    loops.get(page) ??
    new Loop({
      isHidden: () => builtIn(page, "hidden"),
      requestFrame: (callback, skipped) => {
        request = () => {
          request = undefined;
          view()?.requestAnimationFrame((time) => {
            lastFrame = time;
            callback(time);
          });
        };
        // Half a frame after the last that is skipped.
        const wait = lastFrame + (skipped + 0.5) * FRAME - (view()?.performance.now() ?? 0);
        if (skipped > 0) timer = view()?.setTimeout(request, wait);
        else request();
      },
      hurry: () => {
        view()?.clearTimeout(timer);
        request?.();
      },
    });
  loops.set(page, loop);
  return loop;
}

import { Loop } from "../../engine/pacing/scheduler.js";
import { builtIn } from "../page.js";

/** In ms after a frame: too late for the next, and with time to spare for the one after. */
const SKIP_DELAY = 25;

const loops = new WeakMap<Document, Loop>();

/** Each window has its own frames, and may be shown while another is hidden. */
export function loopOf(page: Document): Loop {
  let lastFrame = 0;
  const loop =
    loops.get(page) ??
    new Loop({
      isHidden: () => builtIn(page, "hidden"),
      requestFrame: (callback, skipsOne) => {
        const view = builtIn(page, "defaultView");
        const request = () =>
          view?.requestAnimationFrame((time) => {
            lastFrame = time;
            callback(time);
          });
        if (view && skipsOne) view.setTimeout(request, lastFrame + SKIP_DELAY - view.performance.now());
        else request();
      },
    });
  loops.set(page, loop);
  return loop;
}

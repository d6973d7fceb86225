import { Loop } from "../../engine/pacing/scheduler.js";
import { builtIn } from "../page.js";

const loops = new WeakMap<Document, Loop>();

/** Each window has its own frames, and may be shown while another is hidden. */
export function loopOf(page: Document): Loop {
  const loop =
    loops.get(page) ??
    new Loop({
      isHidden: () => builtIn(page, "hidden"),
      requestFrame: (callback) => builtIn(page, "defaultView")?.requestAnimationFrame(callback),
    });
  loops.set(page, loop);
  return loop;
}

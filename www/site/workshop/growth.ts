import { nextTask, SLICE } from "../../element/scheduling/next-task.js";
import type { Task } from "./types.js";

/** Takes the steps in slices, so that the page runs on and Cancel works. */
export async function grow(
  plate: { advance(steps: number): void },
  steps: number,
  { signal, report }: Task,
): Promise<void> {
  for (let done = 0; done < steps; report(done / steps)) {
    await nextTask();
    signal.throwIfAborted();
    const end = performance.now() + 3 * SLICE;
    do plate.advance(1);
    while (++done < steps && performance.now() < end);
  }
}

import { nextTask, SLICE } from "../../engine/pacing/next-task.js";
import { advanceUntil } from "../../engine/simulation.js";
import type { Task } from "./types.js";

/** Takes the steps in slices, so that the page runs on and Cancel works, even with no steps to take. */
export async function grow(
  plate: { advance(steps: number): void },
  steps: number,
  { signal, report }: Task,
): Promise<void> {
  let done = 0;
  do {
    await nextTask();
    signal.throwIfAborted();
    done += advanceUntil(plate, steps - done, performance.now() + 3 * SLICE);
    report(done / (steps || 1));
  } while (done < steps);
}

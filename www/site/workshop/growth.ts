import { nextTask, SLICE } from "../../element/scheduling/next-task.js";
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
    for (const end = performance.now() + 3 * SLICE; done < steps && performance.now() < end; done++) plate.advance(1);
    report(done / (steps || 1));
  } while (done < steps);
}

/** The page's one loop. It shares a bounded part of each frame among the plates, and sleeps when they do. */

import { builtIn } from "../page.js";
import { nextTask } from "./next-task.js";

export interface Job {
  readonly inView: boolean;
  /** Whether it has an opening frame to reach. */
  readonly opening: boolean;
  /** Whether it has steps to take or a change to draw. */
  readonly running: boolean;
  /** Works toward the opening frame until the deadline. */
  open(deadline: number): void;
  /** Takes its turn in a frame that came `elapsed` ms after the last. */
  run(elapsed: number, deadline: number): void;
}

const FRAME = 1000 / 60;
/** The most of a frame that all plates together may use, in ms. */
const BUDGET = 8;
/** A longer gap was a stall or a sleep, and is not made up for. */
const LONGEST_FRAME = 105;

export class Loop {
  readonly #page: Document;
  /** In turn order: whoever has had a turn goes to the back. */
  readonly #jobs = new Set<Job>();
  #frameRequested = false;
  #sliceRequested = false;
  #lastFrame = -Infinity;
  /** Time used beyond earlier budgets, by steps too large to fit one. */
  #debt = 0;

  constructor(page: Document) {
    this.#page = page;
  }

  get isHidden(): boolean {
    return builtIn(this.#page, "hidden");
  }

  add(job: Job): void {
    this.#jobs.add(job);
    this.#wake();
  }

  remove(job: Job): void {
    this.#jobs.delete(job);
  }

  get #opening(): Job[] {
    return [...this.#jobs].filter((job) => job.opening);
  }

  #wake(): void {
    if (this.#frameRequested && !this.isHidden) return;
    for (const job of this.#jobs) if (!job.opening && !job.running) this.#jobs.delete(job);
    if (!this.isHidden && [...this.#jobs].some((job) => job.inView)) {
      this.#frameRequested = true;
      builtIn(this.#page, "defaultView")?.requestAnimationFrame((time) => this.#frame(time));
      return;
    }
    this.#lastFrame = -Infinity;
    if (this.#jobs.size > 0) this.#slice();
  }

  /** Frames do not come to hidden pages, but someone there may be waiting on `ready`. */
  async #slice(): Promise<void> {
    if (this.#sliceRequested) return;
    this.#sliceRequested = true;
    await nextTask();
    this.#sliceRequested = false;
    if (!this.#frameRequested || this.isHidden) openAll(this.#opening, performance.now() + BUDGET);
    this.#wake();
  }

  #frame(time: number): void {
    const elapsed = time - this.#lastFrame > LONGEST_FRAME ? FRAME : time - this.#lastFrame;
    this.#lastFrame = time;
    const start = performance.now();
    const budget = Math.min(BUDGET, elapsed / 2) - this.#debt;
    const deadline = start + budget;
    if (budget > 0) {
      const opening = this.#opening;
      // While some plates have yet to open, the living ones leave them most of the frame.
      const turnsEnd = opening.length > 0 ? start + budget / 4 : deadline;
      for (const job of [...this.#jobs]) {
        if (!job.running || !this.#jobs.delete(job)) continue;
        this.#jobs.add(job);
        job.run(elapsed, deadline);
        if (performance.now() >= turnsEnd) break;
      }
      openAll(opening, deadline);
    }
    this.#debt = Math.min(LONGEST_FRAME, Math.max(0, performance.now() - deadline));
    this.#frameRequested = false;
    this.#wake();
  }
}

function openAll(waiting: Job[], deadline: number): void {
  for (const job of waiting.sort((a, b) => Number(b.inView) - Number(a.inView))) {
    if (job.opening) job.open(deadline);
    if (performance.now() >= deadline) return;
  }
}

const loops = new WeakMap<Document, Loop>();

/** Each window has its own frames, and may be shown while another is hidden. */
export function loopOf(page: Document): Loop {
  const loop = loops.get(page) ?? new Loop(page);
  loops.set(page, loop);
  return loop;
}

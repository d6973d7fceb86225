/** The page's one loop. It shares a bounded part of each frame among the plates, and sleeps when they do. */

import { nextTask } from "./next-task.js";

/** The ms of a 60 Hz frame in which one plate may paint. */
export interface Room {
  /** What leaves the page half of each frame. */
  easy: number;
  /** What a picture may take before it goes coarse. */
  most: number;
}

/** Where a loop's frames come from. */
export interface Display {
  isHidden(): boolean;
  requestFrame(callback: (time: number) => void): void;
}

export interface Job {
  readonly inView: boolean;
  /** The size of its frame. */
  readonly area: number;
  /** Whether something covers it, and nobody is waiting for it. */
  readonly canWait: boolean;
  /** Whether it should have shown something by now, and has not. */
  readonly isOverdue: boolean;
  /** Whether it has an opening frame to reach. */
  readonly opening: boolean;
  /** Whether it has steps to take or a change to draw. */
  readonly running: boolean;
  /** Whether it paints apart from its steps, as a sharp picture does. */
  readonly paintsApart: boolean;
  /** Works toward the opening frame until the deadline. */
  open(deadline: number): void;
  /** Takes its turn in a frame that came `elapsed` ms after the last. */
  run(elapsed: number, deadline: number): void;
  /** Works on a sharp picture, if one is due, and says whether one was. */
  paint(deadline: number, room: Room): boolean;
}

const FRAME = 1000 / 60;
/** The most of a frame that all plates together may use, in ms. */
const BUDGET = 8;
/** With sharp pictures, which give way by themselves, this share of a frame is the limit. */
const PAINT_SHARE = 0.8;
/** A longer gap was a stall or a sleep, and is not made up for. */
const LONGEST_FRAME = 105;

export class Loop {
  readonly #display: Display;
  /** In turn order: whoever has had a turn goes to the back. */
  readonly #jobs = new Set<Job>();
  /** The same jobs, in their order for painting. */
  readonly #painters = new Set<Job>();
  #frameRequested = false;
  #sliceRequested = false;
  #lastFrame = -Infinity;
  /** Time used beyond earlier budgets, by steps too large to fit one. */
  #debt = 0;
  #paintDebt = 0;
  /** The ms of a 60 Hz frame that steps have lately taken. */
  #stepLoad = 0;

  constructor(display: Display) {
    this.#display = display;
  }

  get isHidden(): boolean {
    return this.#display.isHidden();
  }

  add(job: Job): void {
    this.#jobs.add(job);
    this.#painters.add(job);
    this.#wake();
  }

  remove(job: Job): void {
    this.#jobs.delete(job);
    this.#painters.delete(job);
  }

  get #opening(): Job[] {
    const jobs = [...this.#jobs];
    const isBusy = jobs.some((job) => !job.canWait && (job.opening || job.running));
    return jobs.filter((job) => job.opening && !(isBusy && job.canWait));
  }

  /** Whether there is a first picture to be made, and none to be kept moving. */
  get #isAllOpening(): boolean {
    const jobs = [...this.#jobs];
    return jobs.some((job) => job.opening && job.inView) && !jobs.some((job) => job.running);
  }

  #wake(): void {
    if (this.#isAllOpening) this.#slice();
    if (this.#frameRequested && !this.isHidden) return;
    for (const job of this.#jobs) if (!job.opening && !job.running) this.remove(job);
    if (!this.isHidden && [...this.#jobs].some((job) => job.inView)) {
      this.#frameRequested = true;
      this.#display.requestFrame((time) => this.#frame(time));
      return;
    }
    this.#lastFrame = -Infinity;
    if (this.#jobs.size > 0) this.#slice();
  }

  /** Opens plates between frames: where none come, as in a hidden page, and while no plate needs them. */
  async #slice(): Promise<void> {
    if (this.#sliceRequested) return;
    this.#sliceRequested = true;
    await nextTask();
    this.#sliceRequested = false;
    if (!this.#frameRequested || this.isHidden || this.#isAllOpening)
      openAll(this.#opening, performance.now() + BUDGET);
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
      this.#stepLoad += (((performance.now() - start) * FRAME) / Math.max(1, elapsed) - this.#stepLoad) / 8;
      openAll(opening, deadline);
    }
    this.#debt = Math.min(LONGEST_FRAME, Math.max(0, performance.now() - deadline));
    this.#paintAll(start + PAINT_SHARE * Math.min(elapsed, 2 * FRAME) - this.#paintDebt);
    this.#frameRequested = false;
    this.#wake();
  }

  /** Sharp pictures come after all the steps and have their own account, so that a slow one costs no steps. */
  #paintAll(deadline: number): void {
    const painters = [...this.#painters].filter((job) => job.running && job.paintsApart);
    const area = painters.reduce((sum, job) => sum + job.area, 0);
    const load = Math.min(BUDGET, this.#stepLoad);
    for (const job of painters) {
      if (performance.now() >= deadline) break;
      const share = job.area / area;
      const room = { easy: share * (BUDGET - load), most: share * (PAINT_SHARE * FRAME - load) };
      if (job.paint(deadline, room) && this.#painters.delete(job)) this.#painters.add(job);
    }
    this.#paintDebt = painters.length > 0 ? Math.min(LONGEST_FRAME, Math.max(0, performance.now() - deadline)) : 0;
  }
}

/** The largest in view goes first, but none is left blank for long. */
function openAll(waiting: Job[], deadline: number): void {
  const first = (a: Job, b: Job) => +b.isOverdue - +a.isOverdue || +b.inView - +a.inView || b.area - a.area;
  for (const job of waiting.sort(first)) {
    if (job.opening) job.open(deadline);
    if (performance.now() >= deadline) return;
  }
}

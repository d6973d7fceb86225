/** The page's one loop. It shares a bounded part of each frame among the plates, and sleeps when they do. */

import type { Thread } from "../types.js";
import { nextTask } from "./next-task.js";

/** The most of a thread's time that plates may have. Putting a picture on screen costs the page's a little more. */
export const THREAD_SHARES: Record<Thread, number> = { page: 0.44, worker: 0.6 };

/** What one plate has to paint in. */
export interface Room {
  thread: Thread;
  /** The share of that thread which all plates' steps would like. */
  steps: number;
  /** This plate's part of what is left. */
  part: number;
}

/** Where a loop's frames come from. */
export interface Display {
  isHidden(): boolean;
  /** It is so many after the last, at 60 a second. With more than 1 it need be no real frame. */
  requestFrame(callback: (time: number) => void, period: number): void;
  /** The frame that has been requested skips no more. */
  hurry(): void;
}

export interface Job {
  readonly thread: Thread;
  /** The share of its thread that its steps would like. */
  readonly stepLoad: number;
  /** Whether its opening is waiting for a worker. */
  readonly isWaiting: boolean;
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
  /** One frame in so many would serve it as well as all. */
  readonly period: number;
  /** Works toward the opening frame until the deadline. */
  open(deadline: number): void;
  /** Hears of every frame, even one in which there is no time for its turn. */
  tick(elapsed: number): void;
  /** Takes its turn in a frame that came `elapsed` ms after the last. */
  run(elapsed: number, deadline: number): void;
  /** Works on a sharp picture, if one is due, and says whether one was. */
  paint(deadline: number, room: Room): boolean;
}

export const FRAME = 1000 / 60;
/** The most of a frame that the steps of all plates may use, in ms. */
const BUDGET = 8;
/** A longer gap was a stall or a sleep, and is not made up for. */
const LONGEST_FRAME = 105;
/** The period of a plate at rest. Every other one divides it. */
export const AT_REST = 6;

export class Loop {
  readonly #display: Display;
  /** In turn order: whoever has had a turn goes to the back. */
  readonly #jobs = new Set<Job>();
  /** The same jobs, in their order for painting. */
  readonly #painters = new Set<Job>();
  #frameRequested = false;
  #period = 1;
  #sliceRequested = false;
  #lastFrame = -Infinity;
  /** Time used beyond earlier budgets, by steps too large to fit one. */
  #debt = 0;
  #paintDebt = 0;
  /** The share of the time that sharp pictures have lately wanted. */
  #paintLoad = 0;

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
    return jobs.filter((job) => job.opening && !job.isWaiting && !(isBusy && job.canWait));
  }

  /** Whether there is a first picture to be made, and none to be kept moving. */
  get #isAllOpening(): boolean {
    const jobs = [...this.#jobs];
    return jobs.some((job) => job.opening && job.inView) && !jobs.some((job) => job.running);
  }

  /** Once plates are in a worker or at rest, waking for a frame is most of what they cost the page. */
  get #longestPeriod(): number {
    const jobs = [...this.#jobs];
    return [AT_REST, 3, 2].find((period) => jobs.every((job) => job.period % period === 0)) ?? 1;
  }

  #wake(isAfterFrame = false): void {
    if (!this.#sliceRequested && (this.#isAllOpening || this.#opening.some(isInWorker))) this.#slice();
    if (this.#frameRequested && this.#period === AT_REST && this.#longestPeriod < AT_REST) {
      // The time that has passed was at rest, and would be a jump at full pace.
      this.#period = 1;
      this.#lastFrame = -Infinity;
      this.#display.hurry();
    }
    if (this.#frameRequested && !this.isHidden) return;
    for (const job of this.#jobs) if (!job.opening && !job.running) this.remove(job);
    if (!this.isHidden && [...this.#jobs].some((job) => job.inView)) {
      this.#frameRequested = true;
      this.#period = isAfterFrame ? this.#longestPeriod : 1;
      this.#display.requestFrame((time) => this.#frame(time), this.#period);
      return;
    }
    this.#lastFrame = -Infinity;
    this.#slice();
  }

  /** Opens plates between frames: where none come, as in a hidden page, while no plate needs them, or in a worker. */
  async #slice(): Promise<void> {
    if (this.#sliceRequested || this.#opening.length === 0) return;
    this.#sliceRequested = true;
    await nextTask();
    this.#sliceRequested = false;
    const isFree = !this.#frameRequested || this.isHidden || this.#isAllOpening;
    openAll(isFree ? this.#opening : this.#opening.filter(isInWorker), performance.now() + BUDGET);
    this.#wake();
  }

  #frame(time: number): void {
    const gap = time - this.#lastFrame;
    const elapsed = gap > LONGEST_FRAME + (this.#period - 1) * FRAME ? FRAME : Math.max(1, gap);
    this.#lastFrame = time;
    const share = THREAD_SHARES.page * elapsed;
    // Steps leave sharp pictures what they need, up to half. Each has its own account, so neither starves the other.
    const forPaint = Math.min(share / 2, this.#paintLoad * elapsed);
    const forSteps = Math.min(BUDGET, share - forPaint);
    const stepping = spent(forSteps - this.#debt, (start, deadline) => this.#stepAll(elapsed, start, deadline));
    const spare = forSteps - this.#debt - stepping;
    this.#debt = Math.min(LONGEST_FRAME, Math.max(0, -spare));
    const allowance = share - forSteps + Math.max(0, spare) - this.#paintDebt;
    const painting = spent(allowance, (start, deadline) => this.#paintAll(start, deadline));
    this.#paintDebt = Math.min(LONGEST_FRAME, Math.max(0, painting - allowance));
    this.#paintLoad += ((this.#paintDebt > 0 ? 1 : painting / elapsed) - this.#paintLoad) / 16;
    this.#frameRequested = false;
    this.#wake(true);
  }

  #stepAll(elapsed: number, start: number, deadline: number): void {
    const opening = this.#opening;
    // While some plates have yet to open here, the living ones leave them most of the frame.
    const turnsEnd = opening.length > 0 ? start + (deadline - start) / 4 : deadline;
    let hasTime = start < deadline;
    for (const job of [...this.#jobs]) {
      if (job.running) job.tick(elapsed);
      if (!job.running || !(hasTime || job.thread === "worker") || !this.#jobs.delete(job)) continue;
      this.#jobs.add(job);
      job.run(elapsed, deadline);
      hasTime &&= performance.now() < turnsEnd;
    }
    if (start < deadline) openAll(opening, deadline);
  }

  #paintAll(start: number, deadline: number): void {
    let hasTime = start < deadline;
    for (const thread of ["worker", "page"] as const) {
      const running = [...this.#painters].filter((job) => job.running && job.thread === thread);
      const painters = running.filter((job) => job.paintsApart);
      const area = painters.reduce((sum, job) => sum + job.area, 0);
      const steps = running.reduce((sum, job) => sum + job.stepLoad, 0);
      for (const job of painters) {
        if (thread === "page" && !hasTime) break;
        const room = { thread, steps, part: job.area / area };
        if (job.paint(deadline, room) && this.#painters.delete(job)) this.#painters.add(job);
        if (thread === "page") hasTime = performance.now() < deadline;
      }
    }
  }
}

/** The ms that work took of an allowance. With none, its bookkeeping is not counted, so that a debt is always paid off. */
function spent(allowance: number, work: (start: number, deadline: number) => void): number {
  const start = performance.now();
  work(start, start + allowance);
  return allowance > 0 ? performance.now() - start : 0;
}

function isInWorker(job: Job): boolean {
  return job.thread === "worker";
}

/** The largest in view goes first, but none is left blank for long. */
function openAll(waiting: Job[], deadline: number): void {
  const first = (a: Job, b: Job) => +b.isOverdue - +a.isOverdue || +b.inView - +a.inView || b.area - a.area;
  for (const job of waiting.sort(first)) {
    if (job.opening) job.open(deadline);
    if (performance.now() >= deadline) return;
  }
}

/** The page's one loop. It shares a bounded part of each frame among the plates, and sleeps when they do. */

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

/** In turn order: whoever has had a turn goes to the back. */
const jobs = new Set<Job>();
let frameRequested = false;
let lastFrame = -Infinity;
/** Time used beyond earlier budgets, by steps too large to fit one. */
let debt = 0;
let channel: MessageChannel | undefined;
let sliceRequested = false;

export function schedule(job: Job): void {
  jobs.add(job);
  wake();
}

export function unschedule(job: Job): void {
  jobs.delete(job);
}

function isOnShow(job: Job): boolean {
  return job.inView && !document.hidden && (job.opening || job.running);
}

function wake(): void {
  if (frameRequested) return;
  for (const job of jobs) if (!job.opening && !job.running) jobs.delete(job);
  if ([...jobs].some(isOnShow)) {
    frameRequested = true;
    requestAnimationFrame(frame);
    return;
  }
  lastFrame = -Infinity;
  if (jobs.size > 0) requestSlice();
}

/** Frames do not come to hidden pages, but someone there may be waiting on `ready`. */
export function requestSlice(): void {
  if (sliceRequested) return;
  sliceRequested = true;
  channel ??= new MessageChannel();
  channel.port1.onmessage = () => {
    sliceRequested = false;
    const opening = [...jobs].filter((job) => job.opening);
    if (opening.length === 0 || (frameRequested && !document.hidden)) return;
    openAll(opening, performance.now() + BUDGET);
    if (document.hidden) requestSlice();
    else wake();
  };
  channel.port2.postMessage(0);
}

function openAll(waiting: Job[], deadline: number): void {
  for (const job of waiting.sort((a, b) => Number(b.inView) - Number(a.inView))) {
    if (job.opening) job.open(deadline);
    if (performance.now() >= deadline) return;
  }
}

function frame(time: number): void {
  const elapsed = time - lastFrame > LONGEST_FRAME ? FRAME : time - lastFrame;
  lastFrame = time;
  const start = performance.now();
  const budget = Math.min(BUDGET, elapsed / 2);
  const deadline = start + budget - debt;
  if (debt < budget) {
    const opening = [...jobs].filter((job) => job.opening);
    // While some plates have yet to open, the living ones leave them most of the frame.
    const turnsEnd = opening.length > 0 ? start + (budget - debt) / 4 : deadline;
    for (const job of [...jobs]) {
      if (!job.running || !jobs.delete(job)) continue;
      jobs.add(job);
      job.run(elapsed, deadline);
      if (performance.now() >= turnsEnd) break;
    }
    openAll(opening, deadline);
  }
  debt = Math.min(LONGEST_FRAME, Math.max(0, performance.now() - deadline));
  frameRequested = false;
  wake();
}

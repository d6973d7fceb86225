import { Rest } from "./rest.js";

/** Turns frames, at any rate, into steps and draws. */
export class Pace {
  speed = 1;
  fps = 60;
  readonly rest = new Rest();
  #stepsOwed = 0;
  #drawsOwed = 0;

  /** The steps for a frame of `elapsed` ms. What a plate has no time for is dropped, never saved up. */
  steps(elapsed: number): number {
    const due = elapsed * 0.06 * this.speed * this.rest.share;
    const owed = this.#stepsOwed + due;
    // Keeping to the usual number for as long as possible stops a jittery clock from giving 0, 2, 0, 2.
    const usual = Math.round(due);
    const steps = usual > 0 && Math.abs(owed - usual) < 1 ? usual : Math.max(0, Math.round(owed));
    this.#stepsOwed = owed - steps;
    return steps;
  }

  /** The draws a second that it would make when awake, given the time. */
  get drawsWanted(): number {
    return Math.min(this.fps, 60 * this.speed, 60);
  }

  /** Earns the draws for a frame of `elapsed` ms, under the plate's own ceiling and this one. */
  earnDraws(elapsed: number, ceiling = Infinity): void {
    const { share } = this.rest;
    const draws = Math.min(share < 1 ? this.drawsWanted : this.fps, ceiling) * share;
    this.#drawsOwed = Math.min(1.5, this.#drawsOwed + (elapsed * draws) / 1000);
  }

  get mayDraw(): boolean {
    return this.#drawsOwed >= 0.75;
  }

  drew(): void {
    if (this.mayDraw) this.#drawsOwed -= 1;
  }
}

/** Turns frames, at any rate, into steps and draws. */
export class Pace {
  speed = 1;
  fps = 60;
  #stepsOwed = 0;
  #drawsOwed = 0;

  /** The steps for a frame of `elapsed` ms. What a plate has no time for is dropped, never saved up. */
  steps(elapsed: number): number {
    const due = elapsed * 0.06 * this.speed;
    const owed = this.#stepsOwed + due;
    // Keeping to the usual number for as long as possible stops a jittery clock from giving 0, 2, 0, 2.
    const usual = Math.round(due);
    const steps = usual > 0 && Math.abs(owed - usual) < 1 ? usual : Math.max(0, Math.round(owed));
    this.#stepsOwed = owed - steps;
    return steps;
  }

  /** Whether the ceiling allows a draw in this frame. Call `drew` if there is one. */
  mayDraw(elapsed: number): boolean {
    this.#drawsOwed = Math.min(1.5, this.#drawsOwed + (elapsed * this.fps) / 1000);
    return this.#drawsOwed >= 0.75;
  }

  drew(): void {
    this.#drawsOwed -= 1;
  }
}

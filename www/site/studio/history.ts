/** Undo and Redo. They are the studio's own, as Safari limits how often a page may add to the browser's history. */

import type { Design } from "./design.js";
import { differences } from "./fields.js";

export class History {
  readonly #designs: Design[];
  #at = 0;
  /** The field whose changes are one step, as in a drag, a run of arrow keys or a spell of typing. */
  #run: string | undefined;

  constructor(design: Design) {
    this.#designs = [design];
  }

  get design(): Design {
    return this.#designs[this.#at] as Design;
  }

  canGo(by: number): boolean {
    return this.#at + by in this.#designs;
  }

  go(by: number): void {
    if (this.canGo(by)) this.#at += by;
    this.endRun();
  }

  push(design: Design, run?: string): void {
    const { fields, touches, step, isPaused, awaited } = this.design;
    const isAlike = design.touches === touches && design.step === step && design.isPaused === isPaused;
    if (isAlike && design.awaited === awaited && differences(fields, design.fields).length === 0) return;
    if (run === undefined || run !== this.#run) this.#at++;
    this.#designs.splice(this.#at, Infinity, design);
    this.#run = run;
  }

  /** For a change that is no step. */
  replace(design: Design): void {
    this.#designs[this.#at] = design;
  }

  endRun(): void {
    this.#run = undefined;
  }
}

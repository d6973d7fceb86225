/** All that the page needs to have a worker's plate for itself: a snapshot, and every command since. */

import type { Command } from "../engine/commands.js";
import { Simulation, type Snapshot } from "../engine/simulation.js";

/** Whether a command may alter a plate's `info` or its warning, otherwise than by steps. */
export function isChange({ type }: Command): boolean {
  return type !== "advance" && type !== "point" && type !== "stroke";
}

export class Log {
  #origin: Snapshot;
  readonly #answered: Command[] = [];
  /** The commands of each turn that the worker has been sent, and has not answered. */
  readonly #sent: Command[][] = [];
  readonly #unsent: Command[] = [];

  constructor(origin: Snapshot) {
    this.#origin = origin;
  }

  get origin(): Snapshot {
    return this.#origin;
  }

  get unansweredTurns(): number {
    return this.#sent.length;
  }

  get hasUnsent(): boolean {
    return this.#unsent.length > 0;
  }

  get hasOnlyStepsUnsent(): boolean {
    return this.#unsent.every(({ type }) => type === "advance");
  }

  get unsentSteps(): number {
    return this.#unsent.reduce((sum, command) => sum + (command.type === "advance" ? command.steps : 0), 0);
  }

  /** Whether the worker has yet to answer for anything but steps, strokes and the pointer. */
  get hasOpenChanges(): boolean {
    return this.unanswered.some(isChange);
  }

  get unanswered(): Command[] {
    return [...this.#sent.flat(), ...this.#unsent];
  }

  add(command: Command): void {
    this.#unsent.push(command);
  }

  /** Gives the commands for a turn. */
  send(): Command[] {
    const commands = this.#unsent.splice(0);
    this.#sent.push(commands);
    return commands;
  }

  /** The oldest turn has been answered, perhaps with the plate as it then was. */
  answer(snapshot: Snapshot | undefined): void {
    for (const command of this.#sent.shift() ?? []) this.#answered.push(command);
    if (snapshot) [this.#origin, this.#answered.length] = [snapshot, 0];
  }

  /** Gives a way to make the plate as it is now, at any later time. Without steps it is quick, and only an outline. */
  replayer(extent: "all" | "changes" | "answered changes" = "all"): () => Simulation {
    const [origin, commands] = [
      this.#origin,
      this.#answered.concat(extent === "answered changes" ? [] : this.unanswered),
    ];
    return () => {
      const simulation = Simulation.restore(origin);
      for (const command of commands) if (extent === "all" || isChange(command)) simulation.apply(command);
      return simulation;
    };
  }
}

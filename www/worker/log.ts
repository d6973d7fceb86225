/** All that the page needs to have a worker's plate for itself: a snapshot, and every command since. */

import type { Command } from "../engine/commands.js";
import { Simulation, type Snapshot } from "../engine/simulation.js";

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

  isUnanswered(command: Command | undefined): boolean {
    return [...this.#sent, this.#unsent].some((commands) => commands.includes(command as Command));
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
    if (!snapshot) return;
    this.#origin = snapshot;
    this.#answered.length = 0;
  }

  /** Gives a way to make the plate as it is now, at any later time. */
  replayer(): () => Simulation {
    const origin = this.#origin;
    const commands = this.#answered.concat(...this.#sent, this.#unsent);
    return () => {
      const simulation = Simulation.restore(origin);
      for (const command of commands) simulation.apply(command);
      return simulation;
    };
  }
}

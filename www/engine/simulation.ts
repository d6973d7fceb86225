import { Plate } from "shim";
import { BRUSHES, type Command, type Outcome } from "./commands.js";
import { changed, type Given, withGiven } from "./options/given.js";

/** All that a plate is, as data that can cross threads. */
export interface Snapshot {
  given: Given;
  /** Absent for a plate that has yet to be made. */
  bytes?: Uint8Array;
}

/** A plate in wasm, and the one place where commands reach it. */
export class Simulation {
  readonly plate: Plate;
  #given: Given;

  /** At step 0, unless it is given a plate that has these options. Throws a refusal. */
  constructor(given: Given, plate = withGiven(given, (options) => new Plate(options))) {
    this.plate = plate;
    this.#given = given;
  }

  static restore({ given, bytes }: Snapshot): Simulation {
    return new Simulation(given, bytes && Plate.restore(bytes));
  }

  snapshot(): Snapshot {
    return { given: this.#given, bytes: this.plate.snapshot() };
  }

  /** Throws a refusal, and then nothing has changed. */
  apply(command: Command): Outcome {
    const { plate } = this;
    switch (command.type) {
      case "set": {
        const given = changed(this.#given, command.changes);
        const outcome = withGiven(given, (options) => plate.set(options));
        this.#given = given;
        return outcome;
      }
      case "restart":
        return plate.restart(command.seed, command.touches);
      case "plant":
        return plate.plant(command.x, command.y, command.isSalt);
      case "stroke": {
        const lines = Float32Array.from(command.lines.flatMap((line) => [Number.NaN, ...line]).slice(1));
        return plate.stroke(BRUSHES.indexOf(command.kind), lines, command.width);
      }
      case "point":
        return plate.point(...command.pointer);
      case "advance":
        plate.advance(command.steps);
        return "adapted";
    }
  }

  /** Says whether its memory came back. A plate that panicked is still borrowed. */
  free(): boolean {
    try {
      this.plate.free();
      return true;
    } catch {
      return false;
    }
  }
}

/** Takes at least one of the steps, and more until the deadline. Gives how many. */
export function advanceUntil(plate: { advance(steps: number): void }, steps: number, deadline: number): number {
  let done = 0;
  while (done < steps) {
    plate.advance(1);
    if (++done < steps && performance.now() >= deadline) break;
  }
  return done;
}

/** Frees the simulation once it has been used. */
export function using<Result>(simulation: Simulation, use: (simulation: Simulation) => Result): Result {
  try {
    return use(simulation);
  } finally {
    simulation.free();
  }
}

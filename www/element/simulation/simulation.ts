import { Change, type Options, Plate } from "../../../build/shim.js";
import type { Settings } from "../options/settings.js";
import { bytesNeeded, withCoreOptions } from "./core-options.js";
import { MemoryShare } from "./memory.js";

/** Owns a plate in wasm, and keeps it within the page's memory. */
export class Simulation {
  readonly plate: Plate;
  readonly #memory = new MemoryShare();

  /** Throws a refusal. */
  constructor(settings: Settings) {
    this.plate = this.#allocating(settings, (options) => new Plate(options));
  }

  #allocating<Result>(settings: Settings, use: (options: Options) => Result): Result {
    return withCoreOptions(settings, (options) => {
      const bytes = options.bytesNeeded();
      this.#memory.check(bytes);
      const result = use(options);
      this.#memory.resize(bytes);
      return result;
    });
  }

  /** Throws a refusal if these settings are past a limit. */
  check(settings: Settings): void {
    this.#memory.check(bytesNeeded(settings));
  }

  /** Takes new settings, and says what that did to the colony. */
  configure(settings: Settings): "restarted" | "adapted" | "untouched" {
    const change = this.#allocating(settings, (options) => this.plate.setOptions(options));
    if (change === Change.Restarted) return "restarted";
    return change === Change.Adapted ? "adapted" : "untouched";
  }

  get stepsToOpen(): number {
    return this.plate.openingStep - this.plate.step;
  }

  /** Takes at least one of the steps, and says whether there was time for them all. */
  advanceUntil(steps: number, deadline: number): boolean {
    for (let left = steps; left > 0; left--) {
      this.plate.advance(1);
      if (left > 1 && performance.now() >= deadline) return false;
    }
    return true;
  }

  free(): void {
    try {
      this.plate.free();
      this.#memory.resize(0);
    } catch {
      // A plate that panicked is still borrowed. Its memory is lost, and stays on the page's account.
    }
  }
}

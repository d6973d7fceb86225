import { Change, type Options, Plate } from "../../../build/shim.js";
import type { Size } from "../options/numbers.js";
import type { Settings } from "../options/settings.js";
import { bytesNeeded, traitsOf, withCoreOptions } from "./core-options.js";
import { MemoryShare } from "./memory.js";

/** Owns a plate in wasm, and keeps it within the page's memory. */
export class Simulation {
  readonly plate: Plate;
  readonly #memory = new MemoryShare();
  /** What it holds apart from a sharp picture. */
  #bytes = 0;
  #pixels = 0;
  #bytesPerPixel = 4;

  /** Throws a refusal. */
  constructor(settings: Settings) {
    this.plate = this.#allocating(settings, (options) => new Plate(options));
  }

  #allocating<Result>(settings: Settings, use: (options: Options) => Result): Result {
    return withCoreOptions(settings, (options) => {
      const bytes = options.bytesNeeded();
      this.#memory.check(bytes);
      const result = use(options);
      this.#bytes = bytes;
      const { finish, species } = traitsOf(settings);
      this.#bytesPerPixel = finish === "threads" ? 4 + 2 * species : 4;
      this.holdPixels(finish === "soft" ? 0 : this.#pixels);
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

  get grid(): Size {
    return { width: this.plate.columns, height: this.plate.rows };
  }

  /** The largest sharp picture that leaves half of the page's room to other plates, or else a pixel to a cell. */
  get pixelsWithinMemory(): number {
    return Math.max(this.plate.columns * this.plate.rows, (this.#memory.room - this.#bytes) / 2 / this.#bytesPerPixel);
  }

  /** Puts a sharp picture on the page's account. */
  holdPixels(pixels: number): void {
    this.#pixels = pixels;
    this.#memory.resize(Math.min(this.#memory.room, this.#bytes + pixels * this.#bytesPerPixel));
  }

  /** Regrows the steps that `threads` shows, if it was chosen after them. Says whether there was time. */
  catchUp(deadline: number): boolean {
    while (!this.plate.catchUp()) if (performance.now() >= deadline) return false;
    return true;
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

import type { Settings } from "../options/settings.js";
import type { Quality } from "../stage.js";
import { Pace } from "./pace.js";

/** Whether a plate should move, and how fast. */
export class Playback {
  readonly pace = new Pace();
  /** Whether the plate, or the link around it, is hovered or focused. */
  attended = false;
  #paused = false;
  #still: "never" | "always" | "unless attended" = "never";

  configure(settings: Settings): void {
    this.pace.speed = settings.facts.speed;
    this.pace.fps = settings.facts.fps;
    this.#paused = settings.word("paused") === "true";
    const still = settings.word("still");
    if (still === "hover") this.#still = "unless attended";
    else this.#still = still === "true" ? "always" : "never";
  }

  get isMoving(): boolean {
    const isHeld = this.isAlwaysStill || (this.#still === "unless attended" && !this.attended);
    return !isHeld && !this.#paused && this.pace.speed > 0;
  }

  get quality(): Quality {
    return this.isMoving ? "draft" : "exact";
  }

  get isAlwaysStill(): boolean {
    return this.#still === "always";
  }

  /** A still that is at rest, and so must always show a formed colony. */
  get isPicture(): boolean {
    return this.#still !== "never" && !this.isMoving;
  }
}

import type { Settings } from "../options/settings.js";
import { specOf } from "../options/table.js";
import type { Quality } from "../stage.js";
import { Pace } from "./pace.js";

/** Whether a plate should move, and how fast. */
export class Playback {
  readonly pace = new Pace();
  /** Whether the plate, or the link around it, is hovered or focused. */
  attended = false;
  #paused = false;
  #settings: Settings | undefined;
  #still: "never" | "always" | "unless attended" = "never";

  configure(settings: Settings): void {
    // A frame or a clearing that moves by itself wakes nothing.
    const changes = this.#settings && settings !== this.#settings ? settings.changesFrom(this.#settings) : [];
    if (changes.some((name) => !specOf(name).isPlacing)) this.pace.rest.stir();
    this.#settings = settings;
    this.pace.rest.after = settings.facts.rest && 1000 * settings.facts.rest;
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

/** A player's colony: its driver, its memory, and what has been done to it that its options do not say. */

import type { Command, Outcome } from "./commands.js";
import type { Driver } from "./driver.js";
import { ofLook } from "./follow.js";
import { MemoryShare } from "./memory.js";
import type { Settings } from "./options/settings.js";
import { applies, specOf } from "./options/table.js";
import { Removal } from "./removal.js";

export class Colony {
  readonly memory = new MemoryShare();
  driver: Driver;
  /** Whether it has strokes, which growing it afresh would wipe. */
  isDrawnOn = false;
  /** The step at which the last transition ends. */
  #easesUntil = 0;
  /** Whether a click has started it, from another origin than its options give. */
  #isClicked = false;
  /** A worker goes on giving a click's warning until it has answered the next change. */
  #clickWarning: string | undefined;

  /** Throws a refusal if the page has no memory for it. */
  constructor(settings: Settings, start: () => Driver) {
    this.memory.check(settings);
    this.driver = start();
    this.memory.holdColony(settings);
    Removal.noteNewColony();
  }

  get isEasing(): boolean {
    return this.driver.step < this.#easesUntil;
  }

  /** What the scene has had to leave out. A visitor who clicks on a wall has made no mistake. */
  get warning(): string | undefined {
    const { warning } = this.driver;
    if (this.#isClicked && warning?.startsWith("origin")) this.#clickWarning = warning;
    return warning === this.#clickWarning ? undefined : warning;
  }

  /** Takes these options from the settings. A transition that no one would see move is a cut. */
  set(names: string[], settings: Settings, isSeenMoving: boolean): Outcome {
    if (names.length === 0) return "untouched";
    const { given, facts } = settings;
    const changes = new Map(names.map((name) => [name, given.get(name)]));
    if (this.#isClicked && names.some((name) => specOf(name).effect === "restart")) {
      changes.set("origin", given.get("origin"));
      this.#isClicked = false;
    }
    if (facts.transition > 0) changes.set("transition", isSeenMoving ? given.get("transition") : undefined);
    if (ofLook(names).length > 0) this.#easesUntil = isSeenMoving ? this.driver.step + 60 * facts.transition : 0;
    this.memory.holdColony(settings);
    return this.apply({ type: "set", changes });
  }

  apply(command: Command): Outcome {
    const outcome = this.driver.apply(command);
    this.isDrawnOn = command.type === "stroke" || (this.isDrawnOn && outcome !== "restarted");
    if (outcome === "restarted") this.#easesUntil = 0;
    return outcome;
  }

  /** Without a seed it takes the next. A scene that has an origin starts at the point of a click. */
  wipe({ scene, given }: Settings, seed = (this.driver.seed + 1) % 2 ** 32, at?: [number, number]): void {
    const clicked = applies("origin", scene) ? at?.map((share) => share.toFixed(3)).join() : undefined;
    if (clicked || this.#isClicked)
      this.apply({ type: "set", changes: new Map([["origin", clicked ?? given.get("origin")]]) });
    this.#isClicked = clicked !== undefined;
    this.apply({ type: "restart", seed });
  }

  /** The memory of a plate that panicked is lost, and stays on the page's account. */
  free(): void {
    if (this.driver.free()) this.memory.release();
  }
}

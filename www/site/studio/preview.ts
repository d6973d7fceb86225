/** The picture on screen. It is always grown from its design, and never morphed. */

import type { SlimePlateElement } from "../../element/element.js";
import { can } from "../../engine/options/table.js";
import { type Choices, sceneOf } from "../shared/choices.js";
import { byId, make } from "../shared/dom.js";
import { apply, frameOf } from "../shared/markup.js";
import { rules } from "../shared/rules.js";
import { chosenIn, type Design, growAlike, LAST_STEP, touchesIn } from "./design.js";
import { bearsOnGrowth, differences, soundPartOf } from "./fields.js";
import { type Pinned, pin } from "./pinning.js";

interface Grown {
  plate: SlimePlateElement;
  /** What the element has refused. */
  faults: string[];
  /** How many of the strokes on the plate have been in a design. */
  strokes: number;
}

export interface Shown extends Pinned, Grown {
  design: Design;
  /** Its choices, before they were pinned. */
  chosen: Choices;
}

function dress(plate: SlimePlateElement, choices: Choices): void {
  const controls = can(sceneOf(choices), "invitesPlanting") ? "restart" : "none";
  apply(plate, new Map(choices).set("controls", controls));
}

export class Preview {
  readonly #stage: HTMLElement;
  readonly #onSettled: () => void;
  #shown: Shown | undefined;
  #wanted: Design | undefined;
  #work: Promise<void> | undefined;
  #held: Promise<unknown> = Promise.resolve();
  #problem: string | undefined;
  #isStale = false;

  /** `onSettled` is called when it shows the latest design, or has found that it cannot. */
  constructor(stage: HTMLElement, onSettled: () => void) {
    this.#stage = stage;
    this.#onSettled = onSettled;
  }

  get shown(): Shown | undefined {
    return this.#shown;
  }

  /** Why the picture is not that of the latest design. */
  get problem(): string | undefined {
    return this.#problem;
  }

  /** Of designs that come while one is growing, only the last is grown. */
  show(design: Design): void {
    this.#wanted = design;
    this.#work ??= this.#catchUp();
  }

  /** The next design is grown afresh, even if it is the one on show. */
  forget(): void {
    this.#isStale = true;
  }

  /** The plate on screen stays until this is done, since it has something that the design is still to get. */
  holdFor(work: Promise<unknown>): void {
    this.#held = Promise.allSettled([this.#held, work]);
  }

  /** Whether the colony on screen is this design's. */
  isOf(design: Design): boolean {
    const own = this.#shown?.design;
    return !!own && !this.#isStale && own.touches === design.touches && growAlike(own, design);
  }

  /** The latest design, once it is on screen. Throws if any of it was refused. */
  async settled(): Promise<Shown> {
    await this.#released();
    await this.#work;
    if (this.#problem || !this.#shown) throw new Error(this.#problem);
    return this.#shown;
  }

  async #released(): Promise<void> {
    for (let held: unknown; held !== this.#held; await held) held = this.#held;
  }

  async #catchUp(): Promise<void> {
    this.#stage.ariaBusy = "true";
    await this.#released();
    for (let design = this.#wanted; design; design = this.#wanted) {
      this.#wanted = undefined;
      this.#problem = await this.#follow(design).catch((error: Error) => error.message);
      // After a reload there is no older picture to stay on show.
      for (const fields of [soundPartOf, () => new Map()])
        if (!this.#shown) await this.#follow({ ...design, fields: fields(design.fields) }).catch(() => {});
      await this.#released();
    }
    [this.#work, this.#stage.ariaBusy] = [undefined, "false"];
    this.#onSettled();
  }

  async #follow(design: Design): Promise<string | undefined> {
    const chosen = chosenIn(design);
    const pinned = await pin(chosen);
    // What the visitor has done meanwhile is in a later design.
    if (this.#shown && this.#wanted) return;
    const shown = this.#shown;
    if (shown && !this.#mustRegrow(shown, design, pinned.choices)) {
      // Its `warm` must stay as it is, or it would open again.
      const choices = new Map(pinned.choices).set("warm", shown.plate.getAttribute("warm") ?? "");
      if (choices.has("step")) choices.set("step", "0");
      if (!choices.get("warm")) choices.delete("warm");
      dress(shown.plate, choices);
      Object.assign(shown, pinned, { design, chosen });
      await shown.plate.ready;
    } else {
      const opening = design.step > 0 ? new Map(pinned.choices).set("warm", `${design.step}`) : pinned.choices;
      this.#isStale = false;
      const grown = await this.#grow(opening, touchesIn(design));
      this.#shown = { ...pinned, ...grown, design, chosen };
    }
    return this.#shown?.faults[0];
  }

  #mustRegrow({ choices: before, design: own, plate, faults }: Shown, design: Design, after: Choices): boolean {
    const isHeldThere = own.isPaused && own.step === design.step;
    const isThere = !design.isPaused || isHeldThere || design.step === Math.min(plate.info.step, LAST_STEP);
    const isChanged = differences(before, after).some((name) => bearsOnGrowth(name, after));
    return this.#isStale || faults.length > 0 || own.touches !== design.touches || !isThere || isChanged;
  }

  /** Unseen, while the old picture stays. */
  async #grow(choices: Choices, touches: string | undefined): Promise<Grown> {
    const [plate, faults, old] = [make("slime-plate", { className: "unseen" }), [] as string[], this.#shown?.plate];
    const { width, height } = frameOf(choices);
    plate.style.setProperty("--shape", `${width / height}`);
    plate.addEventListener("error", (event) => {
      event.preventDefault();
      faults.push(event.message);
    });
    dress(plate, choices);
    plate.replay(touches);
    const wasPaused = old?.paused;
    old?.pause();
    try {
      await this.#stage.insertBefore(plate, byId("overlay")).ready;
    } catch (error) {
      plate.remove();
      if (!wasPaused) old?.play();
      throw error;
    }
    await this.#released();
    old?.remove();
    this.#stage.style.setProperty("--shape", `${width / height}`);
    Object.assign(plate, { id: "plate", className: "" });
    return { plate, faults, strokes: rules.countStrokes(touches) };
  }
}

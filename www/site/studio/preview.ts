/** The picture on screen. It is always grown from the tag that would be copied, and never morphed. */

import type { SlimePlateElement } from "../../element/element.js";
import { type Choices, sceneOf } from "../shared/choices.js";
import { byId, make } from "../shared/dom.js";
import { apply, frameOf } from "../shared/markup.js";
import { MIDDLE } from "./cropping.js";
import { bearsOnGrowth, checkedChoicesOf, type Design, differences, soundPartOf } from "./design.js";
import { drawingOn, redraw } from "./drawing.js";
import { type Pinned, pin } from "./pinning.js";

export interface Shown extends Pinned {
  plate: SlimePlateElement;
  /** Before they were pinned. */
  chosen: Choices;
  /** The name of the file that its photograph came from, if the command could grow the same from that. */
  photoFile: string | undefined;
  /** What the element has refused. */
  faults: string[];
}

function dress(plate: SlimePlateElement, choices: Choices): void {
  const controls = sceneOf(choices) === "pointer" ? "restart" : "none";
  apply(plate, new Map(choices).set("controls", controls));
}

/** Whether a visitor's hand may have moved the colony from where its tag would have it. */
function isTouchable(choices: Choices): boolean {
  return choices.has("cursor") || sceneOf(choices) === "pointer";
}

export class Preview {
  readonly #stage: HTMLElement;
  readonly #onSettled: () => void;
  #shown: Shown | undefined;
  #wanted: Design | undefined;
  #work: Promise<void> | undefined;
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

  /** The latest design, once it is on screen. Throws if any of it was refused. */
  async settled(): Promise<Shown> {
    await this.#work;
    if (this.#problem || !this.#shown) throw new Error(this.#problem);
    return this.#shown;
  }

  async #catchUp(): Promise<void> {
    this.#stage.ariaBusy = "true";
    for (let design = this.#wanted; design; design = this.#wanted) {
      this.#wanted = undefined;
      this.#problem = await this.#follow(design).catch((error: Error) => error.message);
      // After a reload there is no older picture to stay on show.
      if (!this.#shown) await this.#follow(soundPartOf(design)).catch(() => this.#follow(new Map()).catch(() => {}));
    }
    [this.#work, this.#stage.ariaBusy] = [undefined, "false"];
    this.#onSettled();
  }

  async #follow(design: Design): Promise<string | undefined> {
    const chosen = checkedChoicesOf(design);
    // The command finds only the middle of a file.
    const photoFile = (chosen.get("pan") ?? MIDDLE) === MIDDLE ? design.get("photo-file") : undefined;
    const pinned = { ...(await pin(chosen)), photoFile };
    const shown = this.#shown;
    if (shown && !this.#mustRegrow(shown, pinned.choices)) {
      // Its `warm` must stay as it is, or it would open again.
      const choices = new Map(pinned.choices).set("warm", shown.plate.getAttribute("warm") ?? "");
      if (choices.has("step")) choices.set("step", "0");
      if (!choices.get("warm")) choices.delete("warm");
      dress(shown.plate, choices);
      await shown.plate.ready;
      this.#shown = { ...shown, ...pinned, chosen };
    } else {
      const resume = design.get("resume");
      const opening = resume ? new Map(pinned.choices).set("warm", resume) : pinned.choices;
      this.#shown = { ...pinned, chosen, ...(await this.#grow(opening)) };
    }
    return this.#shown.faults[0];
  }

  #mustRegrow({ choices: before, plate, faults }: Shown, after: Choices): boolean {
    const isThere = !after.has("step") || (Number(after.get("step")) === plate.info.step && !isTouchable(after));
    return (
      this.#isStale ||
      faults.length > 0 ||
      drawingOn(plate) !== after.get("drawing") ||
      differences(before, after).some((name) => (name === "step" ? !isThere : bearsOnGrowth(name, after)))
    );
  }

  /** Unseen, while the old picture stays. */
  async #grow(choices: Choices): Promise<Pick<Shown, "plate" | "faults">> {
    const [plate, faults, old] = [make("slime-plate", { className: "unseen" }), [] as string[], this.#shown?.plate];
    const { width, height } = frameOf(choices);
    plate.style.setProperty("--shape", `${width / height}`);
    plate.addEventListener("error", (event) => {
      event.preventDefault();
      faults.push(event.message);
    });
    dress(plate, choices);
    const wasPaused = old?.paused;
    old?.pause();
    try {
      await this.#stage.insertBefore(plate, byId("overlay")).ready;
      await redraw(plate, choices.get("drawing"));
    } catch (error) {
      plate.remove();
      if (!wasPaused) old?.play();
      throw error;
    }
    old?.remove();
    this.#stage.style.setProperty("--shape", `${width / height}`);
    this.#isStale = false;
    Object.assign(plate, { id: "plate", className: "" });
    return { plate, faults };
  }
}

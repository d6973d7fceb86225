import type { SlimePlateEventMap } from "./dom-types.js";
import { png } from "./export/png.js";
import { Controller } from "./lifecycle/controller.js";
import type { SlimePlateOptions } from "./options/properties.generated.js";
import { ATTRIBUTES } from "./options/table.js";
import { isEmulated } from "./page.js";
import { defineProperties, upgradeProperties } from "./properties.js";
import { nextTask } from "./scheduling/next-task.js";
import { traitsOf } from "./simulation/core-options.js";
import { isSalt, MAX_ADVANCE, MAX_SIDE, readAgents, readInfo, readTrail, wholeNumber } from "./simulation/readings.js";
import type { SlimePlateAgents, SlimePlateInfo, SlimePlateSize } from "./types.js";

interface Events {
  addEventListener<Type extends keyof SlimePlateEventMap>(
    type: Type,
    listener: (event: SlimePlateEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

interface Host extends HTMLElement {
  /** The `blur` option, and still the element's method. Read the number as `+plate.blur`. */
  get blur(): () => void;
  set blur(value: SlimePlateOptions["blur"] | (() => void));
}

/** A server has no `HTMLElement`, and must still be able to import this. */
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => Host & Omit<SlimePlateOptions, "blur"> & Events;

/**
 * A living slime-mould picture.
 *
 * @tag slime-plate
 * @slot - The fallback: shown until the first frame, and if the plate cannot run.
 * @slot over - Content that lies on top of the picture.
 * @fires {Event} ready - An opening frame has been drawn.
 * @fires {Event} draw - A frame has been put on the canvas.
 * @fires {Event} restart - The colony has been wiped, by a click, a key or `restart()`.
 * @fires {ErrorEvent} error - An option was refused, or the plate cannot run. Cancel it to keep the console quiet.
 */
export class SlimePlateElement extends Base {
  /** @internal */
  static readonly observedAttributes = ATTRIBUTES;

  readonly #controller = new Controller(this);
  readonly #lifecycle = this.#controller.lifecycle;

  /** @internal */
  connectedCallback(): void {
    upgradeProperties(this);
    this.#controller.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#controller.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: string): void {
    this.#controller.onAttribute(name);
  }

  /** Resolves when the opening frame is drawn, and rejects if it cannot be. Reading it asks for that frame even off screen. */
  get ready(): Promise<void> {
    return isEmulated() ? Promise.resolve() : this.#lifecycle.ready();
  }

  /** The state of the colony. */
  get info(): SlimePlateInfo {
    this.#lifecycle.sync();
    const [{ settings }, plate] = [this.#controller.options, this.#lifecycle.simulation?.plate];
    if (plate) return readInfo(plate, settings.scene, { ...traitsOf(settings) });
    return { scene: settings.scene, seed: 0, step: 0, columns: 0, rows: 0, agents: 0, foods: [] };
  }

  /** The picture, to read as a texture. From then on it is always the same canvas, and resizes only with the plate. */
  get canvas(): HTMLCanvasElement {
    return this.#controller.lendCanvas();
  }

  /** Removes `paused`. */
  play(): void {
    this.paused = false;
  }

  /** Sets `paused`. */
  pause(): void {
    this.paused = true;
  }

  /** Wipes the map and grows from step 0, with this seed or the next. A still shows the new colony formed. */
  restart(seed?: number): void {
    this.#lifecycle.restart(seed === undefined ? seed : wholeNumber("seed", seed, 2 ** 32 - 1), false);
  }

  /** Runs that many steps now, then draws once. */
  advance(steps: number): void {
    const count = wholeNumber("steps", steps, MAX_ADVANCE);
    this.#lifecycle.act((plate) => plate.advance(count));
  }

  /** Wherever agents walk, plants food or salt at a point whose x and y run from 0 to 1 over the picture. */
  plant(x: number, y: number, kind: "food" | "salt" = "food"): void {
    const salt = isSalt(x, y, kind, this.info.scene);
    this.#lifecycle.act((plate) => plate.plant(+x, +y, salt));
  }

  /**
   * A copy of the map, row by row, in the model's units: of one species, from 1, or else the sum of all.
   * It is empty until the colony has been grown.
   */
  trail(species?: number): Float32Array {
    this.#lifecycle.sync();
    const plate = this.#lifecycle.simulation?.plate;
    return plate ? readTrail(plate, species) : new Float32Array();
  }

  /** A copy of the agents. It is empty until the colony has been grown. */
  agents(): SlimePlateAgents {
    this.#lifecycle.sync();
    return readAgents(this.#lifecycle.simulation?.plate);
  }

  /** The current picture as a PNG that carries its recipe. At another size it is painted afresh, not stretched. */
  async toBlob(size: SlimePlateSize = {}): Promise<Blob> {
    if (isEmulated()) throw new Error("A plate needs a browser to draw in.");
    const simulation = this.#lifecycle.formed();
    if (!simulation) return this.ready.then(() => this.toBlob(size));
    const { painter } = this.#lifecycle;
    if (!painter.catchUp(simulation)) return nextTask().then(() => this.toBlob(size));
    const asked = size.width === undefined && size.height === undefined ? painter.fullSize(simulation) : size;
    const [width, height] = [asked.width, asked.height].map((side) => side && wholeNumber("size", side, MAX_SIDE));
    return png(simulation.plate.print(width, height), simulation.plate.recipe());
  }
}

defineProperties(SlimePlateElement.prototype);

import type { SlimePlateOptions } from "../engine/options/properties.generated.js";
import { ATTRIBUTES } from "../engine/options/table.js";
import { advancing, checkedSize, planting, readAgents, readTrail, stroking, wholeNumber } from "../engine/readings.js";
import { RULES } from "../engine/rules.js";
import type { SlimePlateAgents, SlimePlateBlobOptions, SlimePlateBrush, SlimePlateInfo } from "../engine/types.js";
import { load } from "../engine/wasm/loader.js";
import type { SlimePlateEventMap } from "./dom-types.js";
import { Controller } from "./lifecycle/controller.js";
import { readImage } from "./masks/image.js";
import { isEmulated } from "./page.js";
import { defineProperties, upgradeProperties } from "./properties.js";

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
  /** The `focus` option, and still the element's method. Read the text as `plate.focus.valueOf()`. */
  get focus(): (options?: FocusOptions) => void;
  set focus(value: SlimePlateOptions["focus"] | ((options?: FocusOptions) => void));
  /** A logo for the web to grow as: a URL, or whatever `createImageBitmap` takes. */
  get image(): string | null;
  set image(value: ImageBitmapSource | string | null);
  /** A photograph for the web to grow as: a URL, or whatever `createImageBitmap` takes. */
  get photo(): string | null;
  set photo(value: ImageBitmapSource | string | null);
  /** Blocked ground, stretched over the frame: a URL, or whatever `createImageBitmap` takes. */
  get walls(): string | null;
  set walls(value: ImageBitmapSource | string | null);
}

/** A server has no `HTMLElement`, and must still be able to import this. */
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => Host &
  Omit<SlimePlateOptions, keyof Host> &
  Events;

/**
 * A living slime-mould picture.
 *
 * @tag slime-plate
 * @slot - The fallback: shown until the first frame, and if the plate cannot run.
 * @slot over - Content that lies on top of the picture.
 * @fires {Event} ready - An opening frame has been drawn.
 * @fires {Event} draw - A frame has been put on the canvas.
 * @fires {Event} restart - The colony has been wiped, by a click, a key or `restart()`.
 * @fires {Event} settled - It has arrived, solved its maze or joined its foods.
 * @fires {CustomEvent} brush - A visitor is drawing, or has stopped.
 * @fires {ErrorEvent} error - An option was refused, or the plate cannot run. Cancel it to keep the console quiet.
 */
export class SlimePlateElement extends Base {
  /** @internal */
  static readonly observedAttributes = ATTRIBUTES;

  /** @internal */
  static async rules(): Promise<typeof RULES & { readImage: typeof readImage }> {
    await load();
    return { ...RULES, readImage };
  }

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
    return this.#lifecycle.info;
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
    const checked = seed === undefined ? seed : wholeNumber("seed", seed, 2 ** 32 - 1);
    this.#lifecycle.whenOpen({ type: "wipe", seed: checked, showsFormed: false });
  }

  /** @internal Before it has opened, gives it a recipe's strokes, plants and pointer to meet as it grows. */
  replay(touches: string | undefined): void {
    this.#lifecycle.player.touches = touches;
  }

  /** Runs that many steps now, then draws once. */
  advance(steps: number): void {
    const command = advancing(steps);
    this.#lifecycle.pin();
    this.#lifecycle.whenOpen(command);
    this.#lifecycle.player.hurry();
  }

  /** Wherever agents walk, plants food or salt at a point whose x and y run from 0 to 1 over the picture. */
  plant(x: number, y: number, kind: "food" | "salt" = "food"): void {
    this.#lifecycle.sync();
    this.#lifecycle.whenOpen(planting(x, y, kind, this.#lifecycle.settings.scene));
    this.#lifecycle.player.hurry();
  }

  /** Draws a line through points such as `plant` takes, as wide as `brush-size`. */
  stroke(points: Iterable<readonly [x: number, y: number]>, kind: SlimePlateBrush = "food"): void {
    this.#lifecycle.sync();
    this.#lifecycle.whenOpen(stroking(points, kind, this.#lifecycle.settings.scene));
    this.#lifecycle.player.hurry();
  }

  /**
   * A copy of the map, row by row, in the model's units: of one species, from 1, or else the sum of all.
   * It is empty until the colony has been grown.
   */
  trail(species?: number): Float32Array {
    const plate = this.#lifecycle.pin()?.plate;
    return plate ? readTrail(plate, species) : new Float32Array();
  }

  /** A copy of the agents. It is empty until the colony has been grown. */
  agents(): SlimePlateAgents {
    return readAgents(this.#lifecycle.pin()?.plate);
  }

  /**
   * The current picture as a PNG that carries its recipe. At another size it is painted afresh, not stretched.
   * Unless `keepSources` is set, it holds no photograph, no degrees, and nothing that the picture does not show.
   */
  async toBlob(options: SlimePlateBlobOptions = {}): Promise<Blob> {
    if (isEmulated()) throw new Error("A plate needs a browser to draw in.");
    const { keepSources, keepsPhoto, recipeOnly } = options;
    return this.#lifecycle.png({ ...checkedSize(options), keepSources, keepsPhoto, recipeOnly });
  }
}

defineProperties(SlimePlateElement.prototype);

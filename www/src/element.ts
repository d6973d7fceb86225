import { Life } from "./life.js";
import type { SlimePlateOptions } from "./options.generated.js";
import { png } from "./png.js";
import { ATTRIBUTES, defineProperties, upgradeProperties } from "./properties.js";
import { refused } from "./refusal.js";
import type { SlimePlateEventMap, SlimePlateInfo, SlimePlateSize } from "./types.js";

const MAX_ADVANCE = 1_000_000;
const MAX_SIDE = 16_384;

interface Events {
  addEventListener<Type extends keyof SlimePlateEventMap>(
    type: Type,
    listener: (event: SlimePlateEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

/** A server has no `HTMLElement`, and must still be able to import this. */
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement &
  Omit<SlimePlateOptions, "blur"> &
  Events;

function wholeNumber(name: string, value: unknown, max: number): number {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  if (typeof number === "number" && Number.isInteger(number) && number >= 0 && number <= max) return number;
  throw refused(name, `${value}`, `must be a whole number from 0 to ${max}`);
}

/** `<slime-plate>`: a living slime-mould picture. Its children show until the first frame, or if it cannot run. */
export class SlimePlateElement extends Base {
  /** @internal */
  static readonly observedAttributes = ATTRIBUTES;

  readonly #life = new Life(this);

  /** @internal */
  connectedCallback(): void {
    upgradeProperties(this);
    this.#life.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#life.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: string): void {
    this.#life.changed(name);
  }

  /** Resolves when the opening frame is drawn, and rejects if it cannot be. Reading it asks for that frame even off screen. */
  get ready(): Promise<void> {
    return this.#life.ready();
  }

  /** The state of the colony. */
  get info(): SlimePlateInfo {
    this.#life.sync();
    return this.#life.culture.info;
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
    this.#life.restart(seed === undefined ? seed : wholeNumber("seed", seed, 2 ** 32 - 1), false);
  }

  /** Runs that many steps now, then draws once. */
  advance(steps: number): void {
    const count = wholeNumber("steps", steps, MAX_ADVANCE);
    this.#life.act((engine) => engine.advance(count));
  }

  /** In the pointer scene, plants food or salt at a point whose x and y run from 0 to 1 over the picture. */
  plant(x: number, y: number, kind: "food" | "salt" = "food"): void {
    const isValid = x >= 0 && x <= 1 && y >= 0 && y <= 1 && (kind === "food" || kind === "salt");
    if (isValid && this.info.scene === "pointer")
      this.#life.act(() => this.#life.culture.plant(+x, +y, kind === "salt"));
    else throw refused("plant", [x, y, kind], "must be x and y from 0 to 1, then food or salt, in the pointer scene");
  }

  /** A copy of the map, row by row, in the model's units. It is empty until the colony has been grown. */
  trail(): Float32Array {
    this.#life.sync();
    return this.#life.culture.engine?.trail() ?? new Float32Array();
  }

  /** The current picture as a PNG that carries its recipe. At another size, the trail is interpolated before it is coloured. */
  async toBlob(size: SlimePlateSize = {}): Promise<Blob> {
    const engine = this.#life.formed();
    if (!engine) return this.ready.then(() => this.toBlob(size));
    const [width, height] = [size.width, size.height].map((side) => side && wholeNumber("size", side, MAX_SIDE));
    return png(engine, width, height, this.#life.culture.recipe);
  }
}

defineProperties(SlimePlateElement.prototype);

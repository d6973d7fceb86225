/** One plate's share of wasm: its options, with a last good value for each, and its engine. */

import { bytesNeeded, Engine } from "../../build/shim.js";
import { changes, Recipe } from "./recipe.js";
import { quoting } from "./refusal.js";
import { Settings, type Texts } from "./settings.js";

/** The most that all of a page's plates may hold, in MiB. */
const PAGE_LIMIT = 512;
/** The options that decide a plate's size. */
const SIZING = ["grid", "cell", "density", "frame"];
/** In the order of `Engine::figure`. */
const FIGURES = ["seed", "step", "columns", "rows", "agents", "opening", "opaque"] as const;

let pageMebibytes = 0;

type Refuse = (message: string) => void;

/** Runs `attempt`, and says whether its input was accepted. Only a refusal is caught; a panic is not. */
function accepted(attempt: () => void, refuse?: Refuse): boolean {
  try {
    attempt();
    return true;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    refuse?.(error.message);
    return false;
  }
}

export class Culture {
  engine: Engine | undefined;
  /** The options in force. */
  settings = new Settings();
  /** The options that the engine last took. */
  #grown: Texts = new Map();
  #recipe: Recipe | undefined;
  #mebibytes = 0;

  /** Zero until there is an engine. */
  figure(name: (typeof FIGURES)[number]): number {
    return this.engine?.figure(FIGURES.indexOf(name)) ?? 0;
  }

  get grid(): string {
    return `${this.figure("columns")}x${this.figure("rows")}`;
  }

  get recipe(): string | undefined {
    return this.#recipe?.text(this.figure("step"), this.#grown);
  }

  /** Takes `wanted`, except that a refused option keeps its last good value, or its default. */
  set(wanted: Texts, refuse: Refuse): void {
    const previous = this.settings.texts;
    this.#read(wanted, previous, refuse);
    if (this.#fits((message) => refuse(quoting(message, wanted)))) return;
    const smaller = new Map(this.settings.texts);
    for (const name of SIZING) {
      const earlier = this.engine && previous.get(name);
      if (earlier) smaller.set(name, earlier);
      else if (name !== "frame") smaller.delete(name);
    }
    this.#read(smaller, previous);
    // Another scene can need more than the last at the same size.
    if (this.engine && !this.#fits()) this.#read(previous, previous);
  }

  #read(wanted: Texts, previous: Texts, refuse?: Refuse): void {
    const settings = new Settings();
    for (const [name, text] of wanted) {
      if (!accepted(() => settings.set(name, text), refuse)) accepted(() => settings.set(name, previous.get(name)));
    }
    this.settings = settings;
  }

  /** A plate that has not grown yet takes no room, so only its own limits count until then. */
  #fits(refuse?: Refuse): boolean {
    return accepted(() => (this.engine ? this.#checkRoom() : bytesNeeded(this.settings.numbers)), refuse);
  }

  #checkRoom(): number {
    const needed = bytesNeeded(this.settings.numbers) / 2 ** 20;
    const others = pageMebibytes - this.#mebibytes;
    if (others + needed <= PAGE_LIMIT) return needed;
    throw new RangeError(
      `This plate needs ${Math.ceil(needed)} MiB of memory, the others hold ${Math.ceil(others)}, and a page's plates ` +
        `may hold ${PAGE_LIMIT} in all; use a smaller grid, or remove a plate.`,
    );
  }

  /** Brings the engine into line with the options, and says whether the colony is a new one. */
  grow(): boolean {
    const { numbers, texts } = this.settings;
    const needed = this.#checkRoom();
    const { grid } = this;
    const fresh = this.engine?.configure(numbers) ?? true;
    this.engine ??= new Engine(numbers);
    pageMebibytes += needed - this.#mebibytes;
    this.#mebibytes = needed;
    // A new frame that gives the same grid changes nothing.
    if (grid === this.grid) this.#grown.set("frame", texts.get("frame") as string);
    if (fresh) this.#recipe = new Recipe(texts, this.figure("seed"));
    else this.#recipe?.record(this.figure("step"), changes(this.#grown, texts, /Live/));
    this.#grown = new Map(texts);
    return fresh;
  }

  restart(seed: number): void {
    this.engine?.restart(seed);
    this.#recipe = new Recipe(this.#grown, this.figure("seed"));
  }

  release(): void {
    const { engine } = this;
    this.engine = undefined;
    try {
      engine?.free();
      pageMebibytes -= this.#mebibytes;
    } catch {
      // An engine that panicked is still borrowed. Its memory is lost, and stays on the page's account.
    }
    this.#mebibytes = 0;
  }
}

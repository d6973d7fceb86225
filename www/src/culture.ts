/** One plate's share of wasm: its options, with a last good value for each, and its engine. */

import { bytesNeeded, Engine } from "../../build/shim.js";
import { NAMES, SCENES } from "./parse.js";
import { changes, line, Recipe } from "./recipe.js";
import { quoting } from "./refusal.js";
import { Settings, type Texts } from "./settings.js";
import type { SlimePlateInfo } from "./types.js";

/** The most that all of a page's plates may hold, in MiB. */
const PAGE_LIMIT = 512;
/** The options that decide a plate's size. */
const SIZING = ["grid", "cell", "density", "frame", "rooms", "maze"];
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

  get #grid(): string {
    return `${this.figure("columns")}x${this.figure("rows")}`;
  }

  get recipe(): string | undefined {
    return this.#recipe?.text(this.figure("step"), this.#grown);
  }

  /** Takes `wanted`, except that a refused option keeps its last good value, or its default. */
  set(wanted: Texts, refuse: Refuse): void {
    const previous = this.settings.texts;
    this.#read(wanted, previous, refuse);
    let fault = "";
    const fits = () =>
      accepted(
        () => (this.engine ? this.#checkRoom() : this.#bytes()),
        (message) => {
          if (!fault) refuse(quoting(message, wanted));
          fault ||= message;
        },
      );
    if (fits()) return;
    // First the option that was named goes back, then all that decide the size, and then everything.
    for (const names of [fault.split(":", 1), SIZING, this.engine ? NAMES : []]) {
      const earlier = new Map(this.settings.texts);
      for (const name of names) {
        const text = this.engine && previous.get(name);
        if (text !== undefined) earlier.set(name, text);
        else if (name !== "frame") earlier.delete(name);
      }
      this.#read(earlier, previous);
      if (fits()) return;
    }
  }

  #read(wanted: Texts, previous: Texts, refuse?: Refuse): void {
    const settings = new Settings();
    for (const name of NAMES.filter((name) => wanted.has(name))) {
      const text = wanted.get(name);
      if (!accepted(() => settings.set(name, text), refuse)) accepted(() => settings.set(name, previous.get(name)));
    }
    this.settings = settings;
  }

  /** A plate that has not grown yet takes no room, so until then only the limits that this checks count. */
  #bytes(): number {
    return bytesNeeded(this.settings.numbers, this.settings.data);
  }

  #checkRoom(): number {
    const needed = this.#bytes() / 2 ** 20;
    const others = pageMebibytes - this.#mebibytes;
    if (others + needed <= PAGE_LIMIT) return needed;
    throw new RangeError(
      `This plate needs ${Math.ceil(needed)} MiB of memory, the others hold ${Math.ceil(others)}, and a page's plates ` +
        `may hold ${PAGE_LIMIT} in all; use a smaller grid, or remove a plate.`,
    );
  }

  /** Brings the engine into line with the options, and says what that did to the colony. */
  grow(): "new" | "changed" | undefined {
    const { numbers, data, texts } = this.settings;
    const needed = this.#checkRoom();
    const grid = this.#grid;
    const fresh = this.engine?.configure(numbers, data) ?? true;
    this.engine ??= new Engine(numbers, data);
    pageMebibytes += needed - this.#mebibytes;
    this.#mebibytes = needed;
    // A new frame that gives the same grid changes nothing.
    if (grid === this.#grid) this.#grown.set("frame", texts.get("frame") as string);
    const lines = changes(this.#grown, texts, /Live/);
    if (fresh) this.#recipe = new Recipe(texts, this.figure("seed"));
    else this.#recipe?.record(this.figure("step"), lines);
    this.#grown = new Map(texts);
    if (fresh || lines) return fresh ? "new" : "changed";
  }

  /** Reports what the scene has had to leave out. */
  complain(refuse: Refuse): void {
    accepted(
      () => this.engine?.complaint(),
      (message) => refuse(quoting(message, this.#grown)),
    );
  }

  /** Takes a point as shares of the grid. */
  plant(x: number, y: number, salt: boolean): void {
    this.engine?.plant(x, y, salt ? -1 : 1);
    this.#recipe?.record(this.figure("step"), line("plant", `${x},${y},${salt ? -1 : 1}`));
  }

  get info(): SlimePlateInfo {
    const [x = 0, y = 0, width = 0, height = 0, ...places] = this.engine?.places() ?? [];
    return {
      scene: SCENES[this.settings.scene],
      ...Object.fromEntries(FIGURES.slice(0, 5).map((name) => [name, this.figure(name)])),
      foods: places.flatMap((along, index) => (index % 2 ? [] : [[along, places[index + 1]]])),
      ...(width && { board: { x, y, width, height } }),
    } as SlimePlateInfo;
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

import type { Options } from "shim";
import { readTraits, readView } from "../readings.js";
import type { Raster, SlimePlateBox, SlimePlateTraits } from "../types.js";
import { type Given, give, withOptions } from "./given.js";
import { type Refusal, type Refuse, refusalOf } from "./refusal.js";
import { DEFAULT_SCENE, NAMES, specOf } from "./table.js";

/** What Rust has made of a set of options. */
interface Facts {
  traits: SlimePlateTraits;
  /** Those of the look that is sharp, if `toward` names a second. */
  painted: SlimePlateTraits;
  /** In seconds. */
  transition: number;
  speed: number;
  fps: number;
  /** In seconds, if it ever rests. */
  rest: number | undefined;
  /** What the lens shows until there is a colony. */
  view: SlimePlateBox;
  seed: number;
  /** In CSS pixels. */
  brushSize: number;
  openingStep: number;
  /** As `0xRRGGBBAA`, if no colour has any alpha. */
  opaquePaper: number | undefined;
  /** What a plate would count toward the page's limit on memory. */
  bytes: number;
  /** Names an option that does nothing beside the others. */
  remark: string | undefined;
  /** Why no plate can have these together. */
  refusal: Refusal | undefined;
}

function factsOf(options: Options): Facts {
  const number = (name: string) => Number(options.inForce(name));
  let bytes = 0;
  const refusal = refusalOf(() => {
    bytes = options.bytesNeeded();
  });
  const traits = readTraits(options);
  const look = options.secondLook();
  const second = look && factsOf(look);
  look?.free();
  return {
    traits,
    painted: second && traits.finish === "soft" ? second.traits : traits,
    transition: number("transition"),
    speed: number("speed"),
    fps: number("fps"),
    rest: number("rest") || undefined,
    view: readView(options),
    seed: number("seed"),
    brushSize: number("brush-size"),
    openingStep: options.openingStep(),
    opaquePaper: second && second.opaquePaper === undefined ? undefined : options.opaquePaper(),
    bytes: bytes + (second?.bytes ?? 0),
    remark: options.remark(),
    refusal,
  };
}

/** A set of options, each allowed and applying to the scene. It never changes. Only an empty one needs no wasm. */
export class Settings {
  readonly #given = new Map<string, string | Raster>();
  /** The clean form of each choice, switch and set. */
  readonly #words = new Map<string, string | undefined>();
  #facts: Facts | undefined;

  /** An option that is refused takes its value from `fallback`, or else is left out. */
  constructor(given?: Given, fallback?: Settings, refuse?: Refuse) {
    if (!given) return;
    withOptions((options) => {
      for (const name of NAMES.filter((name) => given.has(name))) {
        const refused = refusalOf(() => this.#set(options, name, given.get(name)));
        if (!refused) continue;
        refuse?.(refused.message);
        refusalOf(() => this.#set(options, name, fallback?.given.get(name)));
      }
      this.#facts = factsOf(options);
    });
  }

  #set(options: Options, name: string, value: string | Raster | undefined): void {
    if (value === undefined) return;
    give(options, name, value);
    this.#given.set(name, value);
    if ("words" in specOf(name)) this.#words.set(name, options.given(name));
  }

  /** In the table's order. */
  get given(): Given {
    return this.#given;
  }

  get facts(): Facts {
    this.#facts ??= withOptions(factsOf);
    return this.#facts;
  }

  get scene(): string {
    return this.word("scene") ?? DEFAULT_SCENE;
  }

  /** As it was typed. An image has only its name. */
  text(name: string): string | undefined {
    const value = this.#given.get(name);
    return typeof value === "object" ? name : value;
  }

  word(name: string): string | undefined {
    return this.#words.get(name);
  }

  words(name: string): string[] | undefined {
    return this.word(name)
      ?.split(" ")
      .filter((word) => word !== "none");
  }

  /** The names of the options that differ. */
  changesFrom(other: Settings): string[] {
    return NAMES.filter((name) => this.#given.get(name) !== other.given.get(name));
  }

  only(names: string[]): Settings {
    return new Settings().reverting(names, this);
  }

  /** These settings, with the named options as `other` has them. */
  reverting(names: string[], other: Settings): Settings {
    const kept = (from: Settings, isNamed: boolean) =>
      [...from.given].filter(([name]) => names.includes(name) === isNamed);
    return new Settings(new Map([...kept(this, false), ...kept(other, true)]));
  }
}

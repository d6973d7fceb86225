import { parse, type Value } from "./parse.js";
import { type Refuse, refusalOf } from "./refusal.js";
import { DEFAULT_SCENE, NAMES } from "./table.js";

/** Options by name, as they were typed. */
export type Texts = Map<string, string>;

interface Setting {
  text: string;
  value: Value;
}

/** A set of options, each allowed and applying to the scene. It never changes. */
export class Settings {
  readonly #given = new Map<string, Setting>();

  /** An option that is refused takes its text from `fallback`, or else is left out. */
  constructor(texts: Texts = new Map(), fallback?: Settings, refuse?: Refuse) {
    for (const name of NAMES.filter((name) => texts.has(name))) {
      const refused = refusalOf(() => this.#set(name, texts.get(name)));
      if (!refused) continue;
      refuse?.(refused.message);
      refusalOf(() => this.#set(name, fallback?.text(name)));
    }
  }

  #set(name: string, text: string | undefined): void {
    if (text !== undefined) this.#given.set(name, { text, value: parse(name, text, this.scene) });
  }

  /** In the table's order. */
  get given(): ReadonlyMap<string, Setting> {
    return this.#given;
  }

  get scene(): string {
    return this.word("scene") ?? DEFAULT_SCENE;
  }

  text(name: string): string | undefined {
    return this.#given.get(name)?.text;
  }

  number(name: string): number | undefined {
    const value = this.#given.get(name)?.value;
    return value?.type === "number" ? value.number : undefined;
  }

  word(name: string): string | undefined {
    const value = this.#given.get(name)?.value;
    return value?.type === "word" ? value.word : undefined;
  }

  words(name: string): string[] | undefined {
    const value = this.#given.get(name)?.value;
    return value?.type === "words" ? value.words : undefined;
  }

  equals(other: Settings): boolean {
    return NAMES.every((name) => this.text(name) === other.text(name));
  }

  only(names: string[]): Settings {
    return new Settings().reverting(names, this);
  }

  /** These settings, with the named options as `other` has them. */
  reverting(names: string[], other: Settings): Settings {
    const texts: Texts = new Map();
    for (const name of NAMES) {
      const text = (names.includes(name) ? other : this).text(name);
      if (text !== undefined) texts.set(name, text);
    }
    return new Settings(texts);
  }
}

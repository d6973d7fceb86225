/** A visitor's Pause holds the picture. A new shape or a passage to another look needs steps, and so waits for Play. */

import { ofLook } from "../../engine/follow.js";
import type { Texts } from "../../engine/options/given.js";
import { Settings } from "../../engine/options/settings.js";
import { specOf } from "../../engine/options/table.js";
import { readWord } from "../../engine/options/values.js";
import type { Size } from "../../engine/types.js";
import { Asking } from "../input/asking.js";
import { isPausedByVisitor } from "../input/visitor-pause.js";
import { mustBeWhole } from "../view/fit.js";

/** The options that differ, of those that decide what grows. */
function growthChanges(settings: Settings, from: Settings): string[] {
  const names = settings.changesFrom(from).filter((name) => specOf(name).effect !== "repaint");
  return names.filter((name) => specOf(name).isSource || ofLook([name]).length > 0);
}

export class Hold {
  readonly #host: Element;
  readonly #asking: Asking;
  #isOn = false;
  /** What the page last wanted. */
  #wanted = new Settings();
  /** While the frame is not the one that it was paused in: the options that show it in its own shape. */
  #framing: Texts = new Map();

  constructor(host: Element) {
    this.#host = host;
    this.#asking = new Asking(host);
  }

  get framing(): ReadonlyMap<string, string> {
    return this.#framing;
  }

  stop(): void {
    this.#asking.stop();
  }

  /** Begins a reading. `grid` is the colony's, if there is one. A still has no Play, and so is never held. */
  keepFrame(texts: Texts, before: Settings, grid: Size | undefined): void {
    const frame = before.text("frame");
    this.#isOn = !!grid && isPausedByVisitor(this.#host) && readWord("still", texts.get("still")) !== "true";
    this.#framing = new Map();
    if (this.#isOn) this.#asking.listen();
    else this.stop();
    if (!this.#isOn || !grid || !frame || frame === texts.get("frame")) return;
    texts.set("frame", frame);
    if (texts.has("grid")) return;
    this.#framing.set("grid", `${grid.width}x${grid.height}`);
    if (!texts.has("fit") && mustBeWhole((name) => before.text(name))) this.#framing.set("fit", "contain");
  }

  /** The wanted settings, less what waits. A cut does not wait, nor does a look that the visitor has just asked for. */
  keepLook(wanted: Settings, before: Settings): Settings {
    const last = this.#wanted;
    this.#wanted = wanted;
    const names = this.#isOn ? growthChanges(wanted, before) : [];
    if (names.length === 0) return wanted;
    const isMixed = wanted.given.has("toward") || before.given.has("toward");
    const passes = wanted.facts.transition > 0 || (isMixed && names.every((name) => specOf(name).effect !== "restart"));
    const isAsked = this.#asking.isAsking && growthChanges(wanted, last).length > 0;
    return passes && !isAsked ? wanted.reverting(names, before) : wanted;
  }

  /** The settings by which the picture is placed in its frame. */
  shown(settings: Settings): Settings {
    return this.#framing.size > 0 ? new Settings(new Map([...settings.given, ...this.#framing])) : settings;
  }
}

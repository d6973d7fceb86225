/** A slider for each number in the options table, and a field for its exact value, or one for each species. */

import { HELP } from "../../engine/options/help.generated.js";
import type { NumberSpec } from "../../engine/options/spec.js";
import { OPTIONS } from "../../engine/options/table.generated.js";
import type { Choices } from "../shared/choices.js";
import { make } from "../shared/dom.js";
import { defaultOf } from "./defaults.js";

const NOTCHES = 200;
/** These have a field of their own, are too costly to drag, or do nothing to a plate that is never changed. */
const LEFT_OUT = ["seed", "warm", "species", "transition", "rest"];

export class Slider {
  readonly name: string;
  readonly input = make("input", { type: "range", min: "0", max: `${NOTCHES}` });
  readonly row: HTMLElement;
  readonly #exact = make("input", { spellcheck: false });
  readonly #min: number;
  readonly #max: number;
  readonly #isWhole: boolean;
  /** Wide ranges are bent, to give their small values room. */
  readonly #bend: number;

  constructor({ name, unit, range }: NumberSpec) {
    this.name = name;
    [this.#min, this.#max] = range;
    this.#isWhole = unit === "whole" || unit === "degrees";
    this.#bend = this.#min < 0 || unit === "degrees" ? 1 : this.#max >= 100 ? 4 : 2;
    this.input.ariaLabel = name;
    Object.assign(this.#exact, { name, ariaLabel: `${name}, exactly` });
    this.row = make("div", { className: "slider", title: HELP[name]?.help ?? "" }, name, this.input, this.#exact);
    this.row.dataset.for = name;
  }

  get value(): string {
    const value = this.#min + (this.#max - this.#min) * (this.input.valueAsNumber / NOTCHES) ** this.#bend;
    return `${this.#isWhole ? Math.round(value) : Number(value.toPrecision(3))}`;
  }

  show(choices: Choices): void {
    const plain = this.name.replace("full-", "");
    const text = `${choices.get(this.name) ?? defaultOf(this.name, choices) ?? choices.get(plain) ?? defaultOf(plain, choices) ?? "auto"}`;
    // Several notches can round to one value, and arrow keys must be able to cross them.
    if (text !== this.value) {
      this.input.valueAsNumber =
        NOTCHES * ((Number.parseFloat(text) - this.#min) / (this.#max - this.#min) || 0) ** (1 / this.#bend);
    }
    this.#exact.placeholder = text;
    this.input.ariaValueText = text;
  }
}

export const SLIDERS = OPTIONS.flatMap((spec) =>
  spec.kind === "number" && !LEFT_OUT.includes(spec.name) ? [new Slider(spec)] : [],
);

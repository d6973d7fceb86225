/** One exhibit at the size of the window, with the tag and the links that give it. */

import type { SlimePlateElement } from "../../element/element.js";
import { mustBeWhole } from "../../element/view/fit.js";
import { applies } from "../../engine/options/table.js";
import { type Choices, IMAGES, isAddress, sceneOf, themed } from "../shared/choices.js";
import { copy } from "../shared/clipboard.js";
import { byId, make } from "../shared/dom.js";
import { writeLink } from "../shared/link.js";
import { apply } from "../shared/markup.js";
import { dataUrl, embedCode } from "../shared/snippets.js";
import { Magnifier } from "./magnifier.js";
import { pinned, type Work } from "./works.js";

/** A run of arrow keys on a slider, or of moves of the lens, is one change if they are this few ms apart. */
const KEY_GAP = 400;
/** Scenes that are one figure, and not a pattern that goes on past the frame. */
const FIGURES = ["hyphae", "bloom", "plasmodium"];

export interface LargeViewHandlers {
  /** The visitor has grown another picture. */
  changed(work: Work): void;
  closed(): void;
}

function choicesOf({ choices, changes }: Work): Choices {
  const all = new Map([...choices, ...changes]);
  const isWhole = mustBeWhole((name) => all.get(name)) || all.has("photo") || FIGURES.includes(sceneOf(all));
  return isWhole ? all.set("fit", "contain") : all;
}

export class LargeView {
  readonly #dialog: HTMLDialogElement;
  readonly #handlers: LargeViewHandlers;
  readonly #sliders = byId<HTMLFormElement>("sliders");
  readonly #status = byId("large-status");
  #shown: { work: Work; plate: SlimePlateElement; magnifier: Magnifier } | undefined;
  /** Where the picture has just been clicked, which is where a plasmodium starts again. */
  #clicked: string | undefined;
  #regrowth: number | undefined;
  #telling: number | undefined;

  constructor(dialog: HTMLDialogElement, handlers: LargeViewHandlers) {
    this.#dialog = dialog;
    this.#handlers = handlers;
    dialog.setAttribute("closedby", "any");
    dialog.onclose = () => {
      if (dialog.open || !this.#shown) return;
      this.show(undefined);
      handlers.closed();
    };
    dialog.onkeydown = (event) => {
      // Those have their own use for the arrows.
      if (!(event.target as Element).closest("#sliders, #large-tag")) this.#shown?.magnifier.press(event);
    };
    this.#sliders.oninput = () => this.#steer((input) => input.value);
    this.#sliders.onchange = () => this.#regrowAtRest();
    this.#sliders.onreset = () => {
      this.#steer(() => undefined);
      this.#regrowAtRest();
    };
    byId("large-another").onclick = () => this.#regrow("next");
    byId("large-full").hidden = !document.fullscreenEnabled;
    byId("large-full").onclick = () => this.#shown?.plate.requestFullscreen();
    byId("large-copy").onclick = async () => {
      if (!this.#shown) return;
      const isCopied = await copy(this.#code(this.#shown.work), byId("large-tag"));
      this.#status.textContent = isCopied ? "Copied." : "The tag is selected, to be copied.";
    };
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#describe());
  }

  show(work: Work | undefined): void {
    clearTimeout(this.#regrowth);
    clearTimeout(this.#telling);
    this.#shown?.plate.remove();
    this.#shown = undefined;
    if (!work) return void this.#dialog.close();
    const { title, text = "", invitation = "Click the picture to grow another.", choices, changes } = work;
    for (const [part, textContent] of Object.entries({ title, text, invitation }))
      byId(`large-${part}`).textContent = textContent;
    this.#sliders.hidden = sceneOf(choices) !== "morph";
    for (const input of this.#sliders.querySelectorAll("input"))
      input.value = changes.get(input.name) ?? input.defaultValue;
    const plate = make("slime-plate");
    const magnifier = new Magnifier(plate, changes, (lens) => this.#magnify(lens));
    const note = (click: MouseEvent) => {
      const shares = magnifier.pointOf(click).map((share) => share.toFixed(3));
      // A key's click has no place.
      this.#clicked = click.detail ? shares.join() : undefined;
    };
    plate.addEventListener("click", note, { capture: true });
    plate.addEventListener("restart", () => this.#record(plate.info.seed));
    plate.addEventListener("error", ({ message }) => this.#status.append(` ${message}`));
    this.#shown = { work, plate, magnifier };
    this.#hang();
    this.#describe();
    this.#status.textContent = work.dropped.join(" ");
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  #hang(): void {
    if (!this.#shown) return;
    const { work, plate } = this.#shown;
    const choices = pinned(choicesOf(work)).set("label", work.title).set("fit", "contain");
    apply(plate, plate.paused ? choices.set("paused", "") : choices);
    byId("large-stage").append(plate);
  }

  #magnify(lens: Choices): void {
    if (!this.#shown) return;
    const { work } = this.#shown;
    for (const name of ["zoom", "focus"]) this.#change(name, lens.get(name));
    clearTimeout(this.#telling);
    // Browsers allow only so many changes of address in a second.
    this.#telling = window.setTimeout(() => {
      this.#handlers.changed(work);
      this.#describe();
    }, KEY_GAP);
  }

  #change(name: string, text: string | undefined): void {
    if (!this.#shown) return;
    const { work, plate } = this.#shown;
    if (text) {
      work.changes.set(name, text);
      plate.setAttribute(name, text);
    } else {
      work.changes.delete(name);
      plate.removeAttribute(name);
    }
  }

  #steer(value: (input: HTMLInputElement) => string | undefined): void {
    for (const input of this.#sliders.querySelectorAll("input")) this.#change(input.name, value(input));
    this.#describe();
  }

  /** A tag cannot give a colony whose rules changed as it grew. */
  #regrowAtRest(): void {
    clearTimeout(this.#regrowth);
    this.#regrowth = window.setTimeout(() => this.#regrow("same"), KEY_GAP);
  }

  #regrow(seed: "same" | "next"): void {
    const plate = this.#shown?.plate;
    if (!plate) return;
    this.#clicked = undefined;
    if (!plate.paused) return void plate.restart(seed === "same" ? plate.info.seed : undefined);
    // A restart would leave it at step 0, which is bare paper. Another seed opens it formed, once that has been read.
    const last = Number(this.#shown?.work.changes.get("seed") ?? plate.info.seed);
    const next = (last + 1) % 2 ** 32;
    plate.seed = next;
    void plate.info;
    this.#record(seed === "same" ? last : next);
    this.#hang();
  }

  /** The picture now grows from this seed. */
  #record(seed: number): void {
    if (!this.#shown) return;
    const { work, plate } = this.#shown;
    const origin = applies("origin", sceneOf(work.choices)) && (this.#clicked ?? plate.getAttribute("origin"));
    work.changes.set("seed", `${seed}`);
    if (origin) work.changes.set("origin", origin);
    else work.changes.delete("origin");
    this.#handlers.changed(work);
    this.#describe();
  }

  async #code(work: Work): Promise<string> {
    const choices = themed(choicesOf(work));
    // Another site cannot read the gallery's images, so they travel in the tag.
    for (const [name, url] of choices)
      if (IMAGES.includes(name) && isAddress(url)) choices.set(name, await dataUrl(await (await fetch(url)).blob()));
    return embedCode(choices);
  }

  async #describe(): Promise<void> {
    const work = this.#shown?.work;
    if (!work) return;
    this.#status.textContent = "";
    byId<HTMLAnchorElement>("large-window").href = `embed.html#${writeLink(themed(pinned(choicesOf(work))))}`;
    byId<HTMLAnchorElement>("large-studio").href = `studio.html#${writeLink(themed(choicesOf(work)))}`;
    const code = await this.#code(work).catch(() => "Its image did not load, so there is no tag.");
    if (work === this.#shown?.work) byId("large-tag").textContent = code;
  }
}

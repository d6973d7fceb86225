/** One exhibit at the size of the window, with the tag and the links that give it. */

import type { SlimePlateElement } from "../../element/element.js";
import { mustBeWhole } from "../../element/view/fit.js";
import { type Choices, themed } from "../shared/choices.js";
import { copy } from "../shared/clipboard.js";
import { byId, make } from "../shared/dom.js";
import { writeLink } from "../shared/link.js";
import { apply } from "../shared/markup.js";
import { EDITION_GRID } from "../shared/posters.js";
import { embedCode, withImages } from "../shared/snippets.js";

/** A run of arrow keys on a slider is one change if they are this few ms apart. */
const KEY_GAP = 400;

export interface Work {
  title: string;
  text?: string;
  invitation?: string;
  choices: Choices;
}

export class LargeView {
  readonly #dialog: HTMLDialogElement;
  readonly #sliders = byId<HTMLFormElement>("sliders");
  #shown: { work: Work; plate: SlimePlateElement } | undefined;
  #regrowth: number | undefined;

  /** `onClose` is called when the visitor closes it. */
  constructor(dialog: HTMLDialogElement, onClose: () => void) {
    this.#dialog = dialog;
    dialog.setAttribute("closedby", "any");
    dialog.onclose = () => {
      if (dialog.open || !this.#shown) return;
      this.show(undefined);
      onClose();
    };
    this.#sliders.oninput = () => this.#steer((input) => input.value);
    this.#sliders.onchange = () => this.#regrow();
    this.#sliders.onreset = () => {
      this.#steer(() => undefined);
      this.#regrow();
    };
    byId("large-another").onclick = () => this.#shown?.plate.restart();
    byId("large-full").hidden = !document.fullscreenEnabled;
    byId("large-full").onclick = () => this.#shown?.plate.requestFullscreen();
    byId("large-copy").onclick = async () => {
      const isCopied = await copy(this.#code(), byId("large-tag"));
      byId("large-status").textContent = isCopied ? "Copied." : "The tag is selected, to be copied.";
    };
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#describe());
  }

  show(work: Work | undefined): void {
    this.#shown?.plate.remove();
    this.#shown = undefined;
    if (!work) return void this.#dialog.close();
    const { title, text = "", invitation = "Click the picture to grow another.", choices } = work;
    this.#sliders.reset();
    this.#sliders.hidden = choices.get("scene") !== "morph";
    if (mustBeWhole((name) => choices.get(name))) choices.set("fit", "contain");
    const plate = byId("large-stage").appendChild(make("slime-plate"));
    plate.addEventListener("restart", () => {
      choices.set("seed", `${plate.info.seed}`);
      this.#describe();
    });
    this.#shown = { work, plate };
    for (const [part, textContent] of Object.entries({ title, text, invitation }))
      byId(`large-${part}`).textContent = textContent;
    this.#steer(() => undefined);
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /** On a fixed grid, so that it is the thumbnail's picture in a window of any shape. */
  get #pinned(): Choices {
    return new Map([["grid", EDITION_GRID], ...(this.#shown?.work.choices ?? [])]);
  }

  #steer(value: (input: HTMLInputElement) => string | undefined): void {
    if (!this.#shown) return;
    const { work, plate } = this.#shown;
    for (const input of this.#sliders.querySelectorAll("input")) {
      const text = value(input);
      if (text) work.choices.set(input.name, text);
      else work.choices.delete(input.name);
    }
    apply(plate, this.#pinned.set("label", work.title));
    this.#describe();
  }

  /** A tag cannot give a colony whose rules changed as it grew. */
  #regrow(): void {
    const plate = this.#shown?.plate;
    clearTimeout(this.#regrowth);
    this.#regrowth = window.setTimeout(() => plate?.isConnected && plate.restart(plate.info.seed), KEY_GAP);
  }

  async #code(): Promise<string> {
    return embedCode(await withImages(themed(this.#shown?.work.choices ?? new Map())));
  }

  async #describe(): Promise<void> {
    const shown = this.#shown;
    if (!shown) return;
    byId("large-status").textContent = "";
    byId<HTMLAnchorElement>("large-window").href = `embed.html#${writeLink(themed(this.#pinned))}`;
    byId<HTMLAnchorElement>("large-studio").href = `studio.html#${writeLink(themed(shown.work.choices))}`;
    const code = await this.#code().catch(() => "Serve this page, and not from disk, to get a tag with its image.");
    if (shown === this.#shown) byId("large-tag").textContent = code;
  }
}

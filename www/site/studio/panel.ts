/** The form: it shows a set of choices, and turns what is done to it into edits. */

import { applies, SCENES, wordsOf } from "../../element/options/table.js";
import { byId, make } from "../shared/dom.js";
import { apply, type Choices, sceneOf } from "../shared/link.js";
import { SLIDERS } from "./sliders.js";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** An empty value takes an option away. `isFinal` is false while a slider is dragged or words are typed. */
export type Edit = (values: Record<string, string>, isFinal: boolean) => void;

const form = byId<HTMLFormElement>("options");
const finishes = form.elements.namedItem("finish") as HTMLSelectElement;

function addPicks(name: "preset" | "palette", none: string, sample: Record<string, string>): void {
  for (const value of ["", ...wordsOf(name)]) {
    const plate = make("slime-plate");
    apply(plate, new Map(Object.entries({ ...sample, still: "", label: "", ...(value && { [name]: value }) })));
    byId(`${name}s`).append(
      make("label", { className: "pick" }, make("input", { type: "radio", name, value }), plate, value || none),
    );
  }
}

export function buildPanel(edit: Edit): void {
  form.querySelector("select")?.append(...SCENES.map((scene) => new Option(scene)));
  finishes.append(new Option("its own", ""), ...wordsOf("finish").map((finish) => new Option(finish)));
  addPicks("preset", "plain", { grid: "112x63", warm: "300" });
  addPicks("palette", "its own", { grid: "80x45", preset: "cells" });
  byId("sliders").append(...SLIDERS.map((slider) => slider.row));
  for (const type of ["input", "change"]) {
    form.addEventListener(type, (event) => {
      const field = event.target as Field;
      const { name, value } = SLIDERS.find((slider) => slider.input === field) ?? field;
      // Half-typed numbers and lists would only be refused.
      const isReady = type === "change" || name === "text" || field.type === "range";
      if (name && isReady) edit({ [name]: value }, type === "change");
    });
  }
  form.onsubmit = (event) => event.preventDefault();
  byId("untune").onclick = () => edit(Object.fromEntries(SLIDERS.map(({ name }) => [name, ""])), true);
  byId("shuffle").onclick = () => edit({ seed: `${Math.floor(Math.random() * 1e5)}` }, true);
  byId("no-logo").onclick = () => edit({ image: "" }, true);
}

export function showPanel(choices: Choices): void {
  const scene = sceneOf(choices);
  for (const part of form.querySelectorAll<HTMLElement>("[data-for]"))
    part.hidden = !applies(`${part.dataset.for}`, scene);
  for (const option of finishes.options) option.disabled = !["", ...wordsOf("finish", scene)].includes(option.value);
  for (const field of form.querySelectorAll<Field>("[name]")) {
    const value = choices.get(field.name) ?? "";
    const word = value.trim().toLowerCase();
    if (field instanceof HTMLSelectElement) {
      field.selectedIndex = Math.max(
        0,
        [...field.options].findIndex((option) => option.value.toLowerCase() === word),
      );
    } else if (field instanceof HTMLInputElement && field.type === "radio") field.checked = field.value === word;
    else if (field.value !== value) field.value = value;
  }
  byId("no-logo").hidden = !choices.has("image");
  byId("logo-reading").hidden ||= !choices.has("image");
  for (const slider of SLIDERS) slider.show(choices);
}

export function chosenFont(): string {
  return (form.elements.namedItem("font") as Field).value;
}

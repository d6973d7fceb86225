/** The plates that a form works: the dish and the transition. Each field is named after the attribute that it sets. */

import type { SlimePlateElement } from "../../element/element.js";
import { byId } from "../shared/dom.js";
import { tag } from "../shared/markup.js";
import { DEMOS } from "../shared/posters.js";

/** The least ms between two changes while a slider is dragged, as each costs the page a layout. */
const GAP = 100;

export function followForm(name: keyof typeof DEMOS): void {
  const [form, plate] = [byId<HTMLFormElement>(`${name}-form`), byId(`${name}-plate`)];
  const follow = () => {
    const fields = [...new FormData(form)].map(([name, value]) => [name, `${value}`] as const);
    const choices = new Map([...Object.entries(DEMOS[name]), ...fields]);
    for (const [name, text] of choices) if (plate.getAttribute(name) !== text) plate.setAttribute(name, text);
    // Its grid only makes it match its poster.
    choices.delete("grid");
    byId(`${name}-tag`).textContent = tag(choices);
  };
  let timer: number | undefined;
  form.oninput = () => {
    if (timer) return;
    timer = window.setTimeout(() => {
      timer = undefined;
      follow();
    }, GAP);
  };
  form.onchange = follow;
  // After Back, the browser fills a form in again without an event of its own.
  addEventListener("pageshow", follow);
  follow();
}

/** A round dish has no corner for the plate's own controls. */
export function addDishButtons(): void {
  const [plate, pause] = [byId<SlimePlateElement>("dish-plate"), byId("dish-pause")];
  const setPaused = (isPaused: boolean) => {
    plate.toggleAttribute("paused", isPaused);
    pause.textContent = isPaused ? "Play" : "Pause";
  };
  pause.onclick = () => setPaused(!plate.hasAttribute("paused"));
  byId("dish-again").onclick = () => {
    setPaused(false);
    plate.restart();
  };
}

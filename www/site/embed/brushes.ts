/** The buttons with which a visitor chooses a brush. */

import type { SlimePlateElement } from "../../element/element.js";
import { make } from "../shared/dom.js";

/** They show while it can be drawn on. `brushes` is its child, so that they come with it into full screen. */
export function offerBrushes(plate: SlimePlateElement, brushes: HTMLElement): void {
  const buttons = [...brushes.querySelectorAll("input")];
  const show = () => {
    for (const button of buttons) button.checked = button.value === plate.brush;
    brushes.hidden = Boolean(plate.still) || !buttons.some((button) => button.checked);
  };
  plate.shadowRoot?.append(make("slot", { name: brushes.slot }));
  new MutationObserver(show).observe(plate, { attributeFilter: ["brush", "still"] });
  brushes.addEventListener("change", ({ target }) => plate.setAttribute("brush", (target as HTMLInputElement).value));
  // A tap is no click while another finger draws.
  for (const button of buttons) button.addEventListener("pointerdown", ({ isPrimary }) => isPrimary || button.click());
  // A press on them is not one on the picture.
  for (const type of ["pointerdown", "click", "keydown"])
    brushes.addEventListener(type, (event) => event.stopPropagation());
}

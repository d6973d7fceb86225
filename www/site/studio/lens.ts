/** Where the lens looks. Its zoom is a slider like any other. */

import { can } from "../../engine/options/table.js";
import { WHOLE } from "../../engine/readings.js";
import { type Choices, only, sceneOf } from "../shared/choices.js";
import { byId } from "../shared/dom.js";
import type { Changes, Studio } from "./design.js";
import { hasGoal } from "./fields.js";
import type { Preview, Shown } from "./preview.js";

const front = byId<HTMLInputElement>("focus-front");
const axes = ["focus-x", "focus-y"].map((id) => byId<HTMLInputElement>(id));

export function zoomOf({ choices }: Shown): number {
  return Number.parseFloat(choices.get("zoom")?.replace(",", ".") ?? "1");
}

/** Lends the whole picture, for as long as it takes `use` to order what it needs. The screen never shows it. */
export function withoutLens<T>(shown: Shown, use: (whole: Shown) => T): T {
  const [{ plate }, isKept] = [shown, (name: string) => name !== "zoom"];
  const zoom = plate.getAttribute("zoom");
  plate.removeAttribute("zoom");
  try {
    return use({ ...shown, chosen: only(shown.chosen, isKept), choices: only(shown.choices, isKept) });
  } finally {
    if (zoom !== null) plate.setAttribute("zoom", zoom);
  }
}

/** The middle of what shows, in shares of the picture. */
function middleOf(shown: Shown | undefined): number[] {
  const [x, y, width, height] = shown?.plate.info.view ?? WHOLE;
  return [x + width / 2, y + height / 2].map((share) => +share.toFixed(3));
}

/** A body that roams is seldom in the middle, so a lens that is new on one follows it. */
export function firstAim(fields: Choices, changes: Changes): Changes {
  const isNew = changes.zoom && !fields.has("zoom") && !fields.has("focus");
  return isNew && can(sceneOf(fields), "hasFront") && !hasGoal(fields) ? { focus: "front" } : {};
}

export function showAim(shown: Shown | undefined): void {
  byId("aim").hidden = !shown || zoomOf(shown) === 1;
  if (!shown) return;
  const [focus, middle] = [shown.chosen.get("focus") ?? "", middleOf(shown)];
  front.checked = /front/i.test(focus);
  (front.parentElement as HTMLElement).hidden = !can(sceneOf(shown.chosen), "hasFront");
  // The view stops at the picture's edges, and a slider must be able to go past that.
  const point = focus.split(",").map(Number);
  for (const [at, axis] of axes.entries())
    axis.value = `${point.every(Number.isFinite) && focus ? point[at] : middle[at]}`;
}

export function offerLens(studio: Studio, preview: Preview): void {
  for (const axis of axes) axis.oninput = () => studio.edit({ focus: `${axes.map(({ value }) => value)}` }, "focus");
  front.oninput = () => studio.edit({ focus: front.checked ? "front" : `${middleOf(preview.shown)}` });
}

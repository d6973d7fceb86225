/** The studio: a design, the form that edits it, and the preview that every way out is taken from. */

import { sceneOf } from "../shared/choices.js";
import { byId } from "../shared/dom.js";
import { complaints, readLink } from "../shared/link.js";
import { rules } from "../shared/rules.js";
import { type Changes, type Design, designOf, edited, shuffled } from "./design.js";
import { offerExports, showCode } from "./exports.js";
import { Favourites } from "./favourites.js";
import { toggledFood } from "./foods.js";
import { buildForm, showColours, showDesign } from "./form.js";
import { LAST_STEP } from "./handouts.js";
import { History } from "./history.js";
import { takeFiles } from "./imports.js";
import { keep, kept } from "./keeping.js";
import { Preview } from "./preview.js";

/** The ms that a message stays: for each of its characters, and at least. */
const READING = 150;
const LEAST_READING = 6000;
const FIRST_DESIGN: Design = new Map([["edition", "12"]]);

let hiding: number | undefined;
const preview = new Preview(byId("stage"), onSettled);
const favourites = new Favourites(open);
const steps = new History(kept() ?? (location.hash || location.search ? fromLink(location) : FIRST_DESIGN));

function say(message: string): void {
  const status = byId("status");
  status.textContent = message;
  clearTimeout(hiding);
  hiding = window.setTimeout(() => status.replaceChildren(), Math.max(LEAST_READING, READING * message.length));
}

function fromLink(url: { search: string; hash: string }, remark = ""): Design {
  const link = readLink(url);
  say(
    [remark, ...complaints({ ...link, dropped: link.dropped.map((message) => `Dropped ${message}`) })]
      .join("\n")
      .trim(),
  );
  return designOf(link.choices);
}

function show(): void {
  const { design } = steps;
  showDesign(design);
  byId("pause").textContent = design.has("step") ? "Play" : "Pause";
  byId("undo").ariaDisabled = `${!steps.canGo(-1)}`;
  byId("redo").ariaDisabled = `${!steps.canGo(1)}`;
  preview.show(design);
  keep(design);
}

function onSettled(): void {
  if (preview.shown) showColours(preview.shown);
  showCode(preview);
  byId("problem").textContent = preview.problem ?? "";
}

function edit(changes: Changes, run?: string): void {
  if (Object.keys(changes).length === 0) return;
  say((changes.foods && rules.foodsRemark(changes.foods)) ?? "");
  steps.push(edited(steps.design, changes), run);
  show();
}

function open(link: string, remark?: string, changes: Changes = {}): void {
  steps.push(new Map([...fromLink({ search: "", hash: `#${link}` }, remark), ...Object.entries(changes)]));
  show();
}

function go(by: number): void {
  say(steps.canGo(by) ? "" : `There is nothing to ${by < 0 ? "undo" : "redo"}.`);
  steps.go(by);
  show();
}

/** Pausing is no step of history, but the design keeps the step that it stopped on. */
function togglePause(): void {
  const plate = byId("stage").ariaBusy === "true" ? undefined : preview.shown?.plate;
  plate?.pause();
  const step = steps.design.has("step") ? "" : `${Math.min(plate?.info.step ?? 0, LAST_STEP)}`;
  steps.replace(edited(steps.design, { step }));
  show();
}

function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (key === "tab") steps.endRun();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
  event.preventDefault();
  go(key === "y" || event.shiftKey ? 1 : -1);
}

buildForm(edit);
offerExports(preview, say);
takeFiles({ design: () => steps.design, edit, open, say });
byId("undo").onclick = () => go(-1);
byId("redo").onclick = () => go(1);
byId("pause").onclick = togglePause;
byId("shuffle").onclick = () => edit(shuffled());
byId("reseed").onclick = () => edit({ seed: `${((preview.shown?.plate.info.seed ?? 0) + 1) % 2 ** 32}` });
byId("replay").onclick = () => {
  if (steps.design.has("step")) steps.push(edited(steps.design, { step: "0" }));
  preview.forget();
  show();
};
byId("favour").onclick = () =>
  preview
    .settled()
    .then((shown) => favourites.add(shown))
    .then(
      () => say("Kept among your favourites."),
      (error: Error) => say(`Not kept. ${error.message}`),
    );
byId("stage").onclick = (event) => {
  const plate = preview.shown?.plate;
  if (event.target === plate && sceneOf(steps.design) === "network") edit({ foods: toggledFood(plate, event) });
};
addEventListener("keydown", onKey);
addEventListener("pointerdown", () => steps.endRun());
addEventListener("hashchange", () => open(location.hash.slice(1)));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", show);
show();

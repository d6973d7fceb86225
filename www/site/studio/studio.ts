/** The studio: a design, the form that edits it, and the preview that every way out is taken from. */

import type { SlimePlateElement } from "../../element/element.js";
import { byId } from "../shared/dom.js";
import { complaints, readLink } from "../shared/link.js";
import { rules } from "../shared/rules.js";
import { listEndings } from "./clips.js";
import { type Changes, type Design, designOf, edited, type Studio, shuffled } from "./design.js";
import { readDrawing } from "./drawing.js";
import { offerExports, showCode } from "./exports.js";
import { Favourites } from "./favourites.js";
import { buildForm, showColours, showDesign } from "./form.js";
import { LAST_STEP } from "./handouts.js";
import { History } from "./history.js";
import { takeFiles } from "./imports.js";
import { keep, kept } from "./keeping.js";
import { Markers } from "./markers.js";
import { say } from "./messages.js";
import { offerPanning, showPanning } from "./panning.js";
import { showPaper } from "./paper.js";
import { Preview } from "./preview.js";

const FIRST_DESIGN: Design = new Map([["edition", "12"]]);

/** The favourites that have been forgotten since the design last changed. Undo brings those back first. */
let forgotten = 0;
const studio: Studio = { design: () => steps.design, edit, open };
const preview = new Preview(byId("stage"), onSettled);
const favourites = new Favourites(open, () => {
  forgotten++;
  byId("undo").ariaDisabled = "false";
});
const markers = new Markers(studio, preview);
const steps = new History(kept() ?? (location.hash || location.search ? fromLink(location) : FIRST_DESIGN));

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
  forgotten = 0;
  showDesign(design);
  byId("pause").textContent = design.has("step") ? "Play" : "Pause";
  byId("pause").classList.toggle("paused", design.has("step"));
  byId("undo").ariaDisabled = `${!steps.canGo(-1)}`;
  byId("redo").ariaDisabled = `${!steps.canGo(1)}`;
  preview.show(design);
  markers.show();
  keep(design);
}

function onSettled(): void {
  if (preview.shown) showColours(preview.shown);
  showCode(preview);
  showPaper(preview.shown);
  showPanning(preview);
  markers.show();
  byId("problem").textContent = preview.problem ?? "";
}

function edit(changes: Changes, { run, base = steps.design }: Parameters<Studio["edit"]>[1] = {}): void {
  if (Object.keys(changes).length === 0) return;
  say((changes.foods && rules.foodsRemark(changes.foods)) ?? "");
  steps.push(edited(base, changes), run);
  show();
}

function open(link: string, remark?: string, changes: Changes = {}): void {
  steps.push(new Map([...fromLink({ search: "", hash: `#${link}` }, remark), ...Object.entries(changes)]));
  if (steps.design.has("resume")) preview.forget();
  show();
}

function go(by: number): void {
  if (by < 0 && forgotten-- > 0 && favourites.restore()) return;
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

/** When the last finger lifts, what it drew joins the design, as a step of history. */
async function keepDrawing(event: Event): Promise<void> {
  if ((event as CustomEvent<{ down: number }>).detail.down > 0) return;
  const drawing = await readDrawing(event.target as SlimePlateElement).catch(() => undefined);
  if (drawing) edit({ drawing });
}

function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (key === "tab") steps.endRun();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
  event.preventDefault();
  go(key === "y" || event.shiftKey ? 1 : -1);
}

buildForm(edit);
offerExports(preview);
offerPanning(studio, preview);
takeFiles(studio);
listEndings();
byId("favourites").onchange = listEndings;
byId("stage").addEventListener("brush", keepDrawing, { capture: true });
byId("undo").onclick = () => go(-1);
byId("redo").onclick = () => go(1);
byId("pause").onclick = togglePause;
byId("shuffle").onclick = () => edit(shuffled(steps.design));
byId("reseed").onclick = () => edit({ seed: `${((preview.shown?.plate.info.seed ?? 0) + 1) % 2 ** 32}` });
byId("replay").onclick = () => {
  if (steps.design.has("step")) steps.push(edited(steps.design, { step: "0" }));
  else steps.replace(edited(steps.design, { resume: "" }));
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
addEventListener("keydown", onKey);
addEventListener("pointerdown", () => steps.endRun());
addEventListener("hashchange", () => open(location.hash.slice(1)));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", show);
show();

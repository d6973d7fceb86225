/** The studio: a design, the form that edits it, and the preview that every way out is taken from. */

import { can } from "../../engine/options/table.js";
import { sceneOf } from "../shared/choices.js";
import { byId } from "../shared/dom.js";
import { rules } from "../shared/rules.js";
import { listEndings, offerClips, showClip } from "./clips.js";
import {
  at,
  type Changes,
  type Design,
  designOf,
  edited,
  LAST_STEP,
  OPENING,
  pickOf,
  type Studio,
  shuffled,
} from "./design.js";
import { offerExports, showCode } from "./exports.js";
import { Favourites } from "./favourites.js";
import { buildForm, showColours, showDesign } from "./form.js";
import { addressOf, recipeOf } from "./handouts.js";
import { History } from "./history.js";
import { takeFiles } from "./imports.js";
import { keep, kept, revisited, showAddress } from "./keeping.js";
import { offerLens, showAim } from "./lens.js";
import { designIn } from "./links.js";
import { Markers } from "./markers.js";
import { say } from "./messages.js";
import { offerPanning, showPanning } from "./panning.js";
import { showPaper } from "./paper.js";
import { Preview, type Shown } from "./preview.js";
import { offerRemedies, showWordless } from "./remedies.js";

/** The favourites that have been forgotten since the design last changed. Undo brings those back first. */
let forgotten = 0;
/** Ends the wait for the brush that is down. */
let lift: (() => void) | undefined;
const studio: Studio = { design: () => steps.design, edit, adopt, open };
const preview = new Preview(byId("stage"), onSettled);
const favourites = new Favourites(openLink, () => {
  forgotten++;
  byId("undo").ariaDisabled = "false";
});
const markers = new Markers(studio, preview);
const steps = new History(designOf(new Map(Object.entries(pickOf(OPENING)))));

function show(): void {
  const { design } = steps;
  forgotten = 0;
  showDesign(design);
  byId("pause").textContent = design.isPaused ? "Play" : "Pause";
  byId("pause").classList.toggle("paused", design.isPaused);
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
  showClip(preview.shown);
  showWordless(preview.shown);
  showAim(preview.shown);
  showPanning(preview);
  markers.show();
  byId("problem").textContent = preview.problem ?? "";
  showAddress(() => preview.settled().then(addressOf, () => ""));
}

function edit(changes: Changes, run?: string): void {
  if (Object.keys(changes).length === 0) return;
  say((changes.foods && rules.foodsRemark(changes.foods)) ?? "");
  adopt(edited(steps.design, changes), run);
}

function adopt(design: Design, run?: string): void {
  steps.push(design, run);
  show();
}

function open(design: Design, remark: string): void {
  say(remark);
  // One that plays on from a step must be taken to it, and a plate may have been touched since it opened.
  if (design.step > 0) preview.forget();
  adopt(design);
}

async function openLink(link: string): Promise<void> {
  open(...(await designIn({ search: "", hash: `#${link}` })));
}

function go(by: number): void {
  if (by < 0 && forgotten-- > 0 && favourites.restore()) return;
  say(steps.canGo(by) ? "" : `There is nothing to ${by < 0 ? "undo" : "redo"}.`);
  steps.go(by);
  show();
}

/** The design, with what the visitor has done to the plate on screen. That plate then need not be grown again. */
async function withTouches(shown: Shown): Promise<Design> {
  const { touches, step } = rules.readRecipe(await recipeOf(shown.plate, { keepSources: true }));
  const [{ design }, known] = [steps, shown.strokes];
  shown.strokes = rules.countStrokes(touches);
  if (!preview.isOf(design)) {
    // It is on its way out, and only its newest strokes go over to the next.
    preview.forget();
    return at(design, design.step, rules.withStrokes(design.touches, touches, known, design.step));
  }
  const next = at({ ...design, touches }, design.isPaused ? step : 0);
  shown.design = { ...shown.design, touches: next.touches };
  return next;
}

/** Pausing is no step of history, but the design keeps the frame that it stopped on. */
function togglePause(): void {
  const [{ design }, { shown }] = [steps, preview];
  const own = preview.isOf(design) ? shown : undefined;
  if (design.isPaused) {
    steps.replace(at({ ...design, isPaused: false }, 0));
    if (own) own.design = { ...own.design, touches: steps.design.touches };
  } else {
    own?.plate.pause();
    steps.replace({ ...design, isPaused: true, step: Math.min(own?.plate.info.step ?? 0, LAST_STEP) });
    if (own && can(sceneOf(design.fields), "feeds")) keepTouches(own, (next) => steps.replace(next));
  }
  show();
}

function keepTouches(shown: Shown, record: (design: Design) => void): void {
  preview.holdFor(withTouches(shown).then(record).then(show));
}

/** When the last finger lifts, what it drew joins the design, as a step of history. */
function onBrush(event: Event): void {
  if (!lift) preview.holdFor(new Promise<void>((resolve) => (lift = resolve)));
  if ((event as CustomEvent<{ down: number }>).detail.down > 0) return;
  if (preview.shown) keepTouches(preview.shown, (next) => steps.push(next));
  lift?.();
  lift = undefined;
}

function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (key === "tab") steps.endRun();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
  event.preventDefault();
  go(key === "y" || event.shiftKey ? 1 : -1);
}

export async function start(): Promise<void> {
  const last = kept();
  const [first, remark] = last || !(location.hash || location.search) ? [last, ""] : await designIn(location);
  if (first) steps.replace(first);
  say(remark);
  buildForm(studio);
  offerExports(preview);
  offerPanning(studio, preview);
  takeFiles(studio);
  offerLens(studio, preview);
  offerClips(preview);
  offerRemedies(studio);
  byId("favourites").onchange = listEndings;
  byId("stage").addEventListener("brush", onBrush, { capture: true });
  byId("undo").onclick = () => go(-1);
  byId("redo").onclick = () => go(1);
  byId("pause").onclick = togglePause;
  byId("shuffle").onclick = () => edit(shuffled(steps.design));
  byId("reseed").onclick = () => edit({ seed: `${((preview.shown?.plate.info.seed ?? 0) + 1) % 2 ** 32}` });
  byId("undraw").onclick = () => adopt({ ...steps.design, touches: undefined });
  byId("replay").onclick = () => {
    steps[steps.design.isPaused ? "push" : "replace"](at(steps.design, 0));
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
  addEventListener("hashchange", () => {
    const design = revisited();
    if (design) open(design, "");
    else openLink(location.hash.slice(1));
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", show);
  show();
}

/** The page for iframes and kiosks: one plate that fills the window, with options from the URL. */

import type { SlimePlateElement } from "../../element/element.js";
import { mustBeWhole } from "../../element/view/fit.js";
import { refusal } from "../../engine/options/refusal.js";
import { readWithin } from "../../engine/options/values.js";
import type { Choices } from "../shared/choices.js";
import { byId, make } from "../shared/dom.js";
import { apply } from "../shared/markup.js";
import { loadRules } from "../shared/rules.js";
import { offerBrushes } from "./brushes.js";
import { cycleOf } from "./cycle.js";
import { layGround } from "./ground.js";
import { runKiosk } from "./kiosk.js";
import { readPlaylist } from "./playlist.js";
import { keepAwake } from "./wake.js";

const CURSOR_HIDES_AFTER = 2500;
/** Anything laid over the plate to hide the cursor would take the next click. */
const IDLE_CSS = ":host(.idle) *{cursor:none!important}:host(.idle) .tools:not(:focus-within){opacity:0!important}";
const USUAL_SECONDS = { hold: 30, idle: 20, transition: 4 };

const plate = byId<SlimePlateElement>("plate");
const brushes = byId("brushes");
const said = new Set<string>();
let cursorTimer = 0;
let following = new AbortController();

/** A cycle meets the same fault at every round, and says it once. */
function say(...messages: string[]): void {
  for (const message of messages) said.add(message);
  const [notice, text] = [byId("notice"), [...said].join("\n")];
  if (notice.textContent !== text) notice.textContent = text;
}

function secondsOf(name: "hold" | "idle", typed = `${USUAL_SECONDS[name]}`): number {
  const seconds = readWithin(typed.trim().replace(/s$/i, ""), "none", [1, 86_400]);
  if (!seconds) say(refusal(name, typed, "must be from 1 to 86400 seconds").message);
  return seconds ?? USUAL_SECONDS[name];
}

function show(look: Choices): void {
  apply(plate, new Map([...(mustBeWhole((name) => look.get(name)) ? [["fit", "contain"] as const] : []), ...look]));
}

/** A link that opens paused has been played by the time that it moves on. */
function playing(look: Choices): Choices {
  const [played, step] = [new Map(look), look.get("step")];
  if (Number(step) > 0) played.set("warm", `${step}`);
  for (const name of ["step", "paused"]) played.delete(name);
  return played;
}

function followUrl(): void {
  following.abort();
  following = new AbortController();
  said.clear();
  const playlist = readPlaylist(location);
  say(...playlist.messages);
  const [cycle, { looks, extras }] = [cycleOf(playlist, say), playlist];
  show(cycle?.(0) ?? looks[0] ?? new Map());
  if (!cycle && !extras.has("idle")) return;

  const [hold, idle] = [secondsOf("hold", extras.get("hold")), secondsOf("idle", extras.get("idle"))];
  const transition = `${Math.min(USUAL_SECONDS.transition, hold / 2)}`;
  let turn = 0;
  const moveOn = cycle && (() => show(new Map([["transition", transition], ...playing(cycle(++turn))])));
  runKiosk(plate, brushes, { moveOn, hold, idle }, following.signal);
  keepAwake(following.signal);
}

function stir(): void {
  plate.classList.remove("idle");
  clearTimeout(cursorTimer);
  cursorTimer = window.setTimeout(() => plate.classList.add("idle"), CURSOR_HIDES_AFTER);
}

layGround(plate);
customElements.whenDefined("slime-plate").then(() => {
  plate.shadowRoot?.append(make("style", {}, IDLE_CSS));
  offerBrushes(plate, brushes);
});
plate.addEventListener("error", (event) => say(event.message));
for (const type of ["pointermove", "pointerdown"]) addEventListener(type, stir, { capture: true });
// If the rules cannot load, neither can the plate, and it says why.
loadRules().then(
  () => {
    addEventListener("hashchange", followUrl);
    followUrl();
  },
  () => {},
);
stir();

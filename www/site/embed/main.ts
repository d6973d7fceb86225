/** The page for iframes and kiosks: one plate that fills the window, with options from the URL. */

import type { SlimePlateElement } from "../../element/element.js";
import { mustBeWhole } from "../../element/view/fit.js";
import { byId, make } from "../shared/dom.js";
import { complaints, readLink } from "../shared/link.js";
import { apply } from "../shared/markup.js";
import { loadRules } from "../shared/rules.js";
import { CYCLE_NAMES, cycle } from "./cycle.js";

const IDLE_AFTER = 2500;
/** Anything laid over the plate to hide the cursor would take the next click. */
const IDLE_CSS = ":host(.idle) *{cursor:none!important}:host(.idle) .tools:not(:focus-within){opacity:0!important}";

const plate = byId<SlimePlateElement>("plate");
const notice = byId("notice");
let idleTimer = 0;
let cycling: number | undefined;

function followUrl(): void {
  const link = readLink(location, CYCLE_NAMES);
  const [{ choices, extras }, messages] = [link, complaints(link)];
  if (!choices.has("fit") && mustBeWhole((name) => choices.get(name))) choices.set("fit", "contain");
  apply(plate, choices);
  clearInterval(cycling);
  cycling = cycle(plate, extras, (message) => messages.push(message));
  notice.textContent = messages.join("\n");
}

function stir(): void {
  plate.classList.remove("idle");
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => plate.classList.add("idle"), IDLE_AFTER);
}

customElements.whenDefined("slime-plate").then(() => plate.shadowRoot?.append(make("style", {}, IDLE_CSS)));
plate.addEventListener("error", (event) => notice.append(`${notice.textContent && "\n"}${event.message}`));
for (const type of ["pointermove", "pointerdown"]) addEventListener(type, stir);
// If the rules cannot load, neither can the plate, and it says why.
loadRules().then(
  () => {
    addEventListener("hashchange", followUrl);
    followUrl();
  },
  () => {},
);
stir();

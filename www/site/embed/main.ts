/** The page for iframes and kiosks: one plate that fills the window, with options from the URL. */

import { byId } from "../shared/dom.js";
import { apply, readLink } from "../shared/link.js";

const IDLE_AFTER = 2500;

const plate = byId("plate");
const notice = byId("notice");
let idleTimer = 0;

function followUrl(): void {
  const { choices, dropped } = readLink(location);
  apply(plate, choices);
  notice.textContent = dropped.join("\n");
}

function stir(): void {
  document.documentElement.classList.remove("idle");
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => document.documentElement.classList.add("idle"), IDLE_AFTER);
}

plate.addEventListener("error", (event) => notice.append(`${event.message}\n`));
addEventListener("hashchange", followUrl);
for (const type of ["pointermove", "pointerdown"]) addEventListener(type, stir);
followUrl();
stir();

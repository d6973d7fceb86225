/** The gallery. The URL's fragment names what is open in the large view, so Back closes it and links can be shared. */

import { byId, make } from "../shared/dom.js";
import { apply } from "../shared/markup.js";
import { loadRules } from "../shared/rules.js";
import { addDishButtons, followForm } from "./demos.js";
import { growDive, growHero } from "./hero.js";
import { LargeView } from "./large-view.js";
import { followName } from "./name.js";
import { carryImages, choicesOf, exhibits, fragmentOf, workAt } from "./works.js";

/** The ms that a pointer must rest before a poster wakes. */
const REST = 250;

/** If either fails, the large view's plate says why. */
const loading = Promise.allSettled([loadRules(), carryImages()]);
const large = new LargeView(byId("large"), {
  changed: (work) => history.replaceState(history.state, "", fragmentOf(work)),
  closed: leave,
});

async function followUrl(): Promise<void> {
  await loading;
  large.show(workAt(location.hash));
}

/** Takes back the step of history that opening it added, if it did. */
function leave(): void {
  if (history.state?.isOpenedHere) history.back();
  else history.replaceState(null, "", location.pathname + location.search);
}

function openOnClick(link: HTMLAnchorElement): void {
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.hash !== location.hash) history.pushState({ isOpenedHere: true }, "", link.hash);
    followUrl();
  };
}

/** If the first click of two has opened or closed the dialog, the second was not meant for what is there now. */
function spareDoubleClicks(dialog: HTMLDialogElement): void {
  let wasOpen = false;
  const check = (click: MouseEvent) => {
    if (click.detail < 2) wasOpen = dialog.open;
    if (dialog.open === wasOpen) return;
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener("click", check, { capture: true });
}

/** A poster comes to life under the pointer. */
function wakeOnHover(exhibit: HTMLElement): void {
  const [plate, frame] = [make("slime-plate"), exhibit.querySelector("picture")?.parentElement];
  let timer: number | undefined;
  exhibit.onpointerenter = ({ pointerType }) => {
    if (pointerType !== "mouse" || matchMedia("(prefers-reduced-motion)").matches) return;
    plate.className = "waking";
    apply(plate, choicesOf(exhibit).set("label", ""));
    timer = window.setTimeout(() => frame?.append(plate), REST);
  };
  plate.addEventListener("ready", () => plate.classList.remove("waking"));
  exhibit.onpointerleave = () => {
    clearTimeout(timer);
    plate.remove();
  };
}

growHero();
growDive();
spareDoubleClicks(byId("large"));
followForm("dish");
addDishButtons();
followName();
followForm("mix");
[...exhibits, byId<HTMLAnchorElement>("name-large")].forEach(openOnClick);
exhibits.forEach(wakeOnHover);
addEventListener("popstate", followUrl);
followUrl();

/** The gallery. The URL's fragment names what is open in the large view, so Back closes it and links can be shared. */

import type { SlimePlateElement } from "../../element/element.js";
import type { Choices } from "../shared/choices.js";
import { byId, make } from "../shared/dom.js";
import { writeLink } from "../shared/link.js";
import { apply, tag } from "../shared/markup.js";
import { LargeView, type Work } from "./large-view.js";

/** The ms that typing must rest before a name is grown, and that a pointer must before a poster wakes. */
const REST = 250;
/** Fragments that release 1 had, and what they open now. */
const RENAMED: Record<string, string> = { "#fine": "#silk" };

const exhibits = [...document.querySelectorAll<HTMLAnchorElement>(".exhibits a")];
const large = new LargeView(byId("large"), leave);

function choicesOf(exhibit: HTMLElement): Choices {
  return new Map(Object.entries(JSON.parse(`${exhibit.dataset.options}`)));
}

function workAt(hash: string): Work | undefined {
  const edition = new URLSearchParams(hash.slice(1)).get("edition")?.trim().slice(0, 1000);
  if (edition) return { title: `Edition ${edition}`, choices: new Map([["edition", edition]]) };
  const exhibit = exhibits.find((link) => link.hash === (RENAMED[hash] ?? hash));
  if (!exhibit) return;
  const [title = "", text] = ["h3", "p"].map((part) => exhibit.querySelector(part)?.textContent);
  return { title, text, invitation: exhibit.dataset.invitation, choices: choicesOf(exhibit) };
}

function followUrl(): void {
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
    history.pushState({ isOpenedHere: true }, "", link.hash);
    followUrl();
  };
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

function growName(): void {
  const field = byId<HTMLInputElement>("name");
  const choices = new Map([["edition", field.value.trim() || field.placeholder]]);
  document.getElementById("name-plate")?.setAttribute("edition", `${choices.get("edition")}`);
  byId("name-tag").textContent = tag(choices);
  byId<HTMLAnchorElement>("name-large").hash = `${new URLSearchParams([...choices])}`;
  byId<HTMLAnchorElement>("name-studio").href = `studio.html#${writeLink(choices)}`;
}

/** The other living plates wait for the hero, which then has the page to itself. Each gets a task of its own. */
async function hangPlates(): Promise<void> {
  await byId<SlimePlateElement>("hero").ready.catch(() => {});
  for (const template of document.querySelectorAll("template")) {
    await new Promise((resolve) => setTimeout(resolve, REST));
    template.replaceWith(template.content);
    growName();
  }
}

let typing: number | undefined;
byId("name").oninput = () => {
  clearTimeout(typing);
  typing = window.setTimeout(growName, REST);
};
growName();
hangPlates();
[...exhibits, byId<HTMLAnchorElement>("name-large")].forEach(openOnClick);
exhibits.forEach(wakeOnHover);
addEventListener("popstate", followUrl);
followUrl();

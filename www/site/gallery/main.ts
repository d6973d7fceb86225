/** The gallery's large view. The URL's fragment names the open exhibit, so Back closes it and links can be shared. */

import { byId } from "../shared/dom.js";
import { apply, choicesOf, writeLink } from "../shared/link.js";
import { tag } from "../shared/snippets.js";

const dialog = byId<HTMLDialogElement>("large");
const sliders = byId<HTMLFormElement>("sliders");
const stage = byId("large-stage");

function openExhibit(): Element | undefined {
  return [...document.querySelectorAll<HTMLAnchorElement>(".exhibits a")].find((link) => link.hash === location.hash);
}

function show(exhibit: Element): void {
  const [title = "", text = ""] = ["h3", "p"].map((part) => exhibit.querySelector(part)?.textContent);
  const choices = choicesOf(exhibit.querySelector("slime-plate") as HTMLElement);
  for (const name of ["label", "still"]) choices.delete(name);
  const plate = document.createElement("slime-plate");
  const card = exhibit.querySelector(".card")?.cloneNode(true);
  stage.replaceChildren(plate, card ?? "");
  byId("large-title").textContent = title;
  byId("large-text").textContent = text;
  const update = () => {
    apply(plate, new Map(choices).set("label", title));
    // Away from the gallery, a plate should pick the grid that suits its frame, unless it is a map.
    const portable = new Map([...choices].filter(([name]) => name !== "grid" || choices.has("walls")));
    byId("large-tag").textContent = tag(portable);
    byId<HTMLAnchorElement>("large-window").href = `embed.html#${writeLink(portable)}`;
    byId<HTMLAnchorElement>("large-studio").href = `studio.html#${writeLink(portable)}`;
  };
  sliders.hidden = choices.get("scene") !== "morph";
  sliders.oninput = () => {
    for (const input of sliders.querySelectorAll("input")) choices.set(input.name, input.value);
    update();
  };
  sliders.onreset = () => {
    for (const input of sliders.querySelectorAll("input")) choices.delete(input.name);
    update();
  };
  sliders.reset();
  if (!dialog.open) dialog.showModal();
}

function followUrl(): void {
  const exhibit = openExhibit();
  if (exhibit) show(exhibit);
  else dialog.close();
}

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  stage.replaceChildren();
  if (openExhibit()) history.replaceState(null, "", location.pathname + location.search);
});
dialog.setAttribute("closedby", "any");
addEventListener("hashchange", followUrl);
followUrl();

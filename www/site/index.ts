/** The gallery's large view. The URL's fragment names the open exhibit, so Back closes it and links can be shared. */

import { byId } from "./dom.js";
import { apply, choicesOf, writeLink } from "./link.js";
import { tag } from "./snippets.js";

const dialog = byId<HTMLDialogElement>("large");
const stage = byId("large-stage");

function openExhibit(): Element | undefined {
  return [...document.querySelectorAll<HTMLAnchorElement>(".exhibits a")].find((link) => link.hash === location.hash);
}

function show(exhibit: Element): void {
  const [title = "", text = ""] = ["h3", "p"].map((part) => exhibit.querySelector(part)?.textContent);
  const choices = choicesOf(exhibit.querySelector("slime-plate") as HTMLElement);
  for (const name of ["label", "still"]) choices.delete(name);
  const plate = document.createElement("slime-plate");
  apply(plate, new Map(choices).set("label", title));
  stage.replaceChildren(plate);
  byId("large-title").textContent = title;
  byId("large-text").textContent = text;
  // Away from the gallery, a plate should pick the grid that suits its frame.
  choices.delete("grid");
  byId("large-tag").textContent = tag(choices);
  byId<HTMLAnchorElement>("large-window").href = `embed.html?${writeLink(choices)}`;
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

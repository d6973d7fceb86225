/** The studio. The URL's fragment holds the choices, so the browser's history is the undo list. */

import type { SlimePlateElement } from "../../element/element.js";
import { readWord } from "../../element/options/parse.js";
import { applies, wordsOf } from "../../element/options/table.js";
import { byId } from "../shared/dom.js";
import { apply, type Choices, readLink, sceneOf, writeLink } from "../shared/link.js";
import { commandLine, embedCode, iframe, shareLink } from "../shared/snippets.js";
import { shortest } from "./defaults.js";
import { type Kind, logoUrl, save } from "./files.js";
import { buildPanel, chosenFont, showPanel } from "./panel.js";

/** A click within this share of the width from a food removes it. */
const FOOD_REACH = 0.02;

const plate = byId<SlimePlateElement>("plate");
const status = byId("status");
const pin = byId<HTMLInputElement>("pin");
let choices: Choices = new Map();
let isPaused = false;
/** Only the element can read a maze. One that it refuses stays in its field to be mended, but is not handed out. */
let refusedMaze = { text: undefined as string | undefined, message: "" };

function say(message: string): void {
  status.textContent = message;
}

/** The choices for use elsewhere. With the preview's grid they give its picture in any frame. */
function portable(): Choices {
  const { columns, rows } = plate.info;
  const short = shortest(choices);
  if (!pin.checked || !columns) return short;
  short.delete("cell");
  return short.set("grid", `${columns}x${rows}`);
}

function show(): void {
  // Words carry their font, or they would take the one of whatever page they were pasted into.
  if (choices.has("text") && !choices.has("font")) choices.set("font", chosenFont());
  const preview = new Map(choices).set("controls", choices.get("scene") === "pointer" ? "restart" : "none");
  apply(plate, isPaused ? preview.set("paused", "") : preview);
  const refresh = () => {
    showPanel(choices);
    byId("code").textContent = embedCode(portable());
  };
  refresh();
  // Defaults and the grid are known once the plate has opened. A failure is reported by its event.
  plate.ready.then(refresh, () => {});
}

/** Grows the colony afresh, as a pasted tag would. */
async function replay(): Promise<void> {
  plate.restart(plate.seed ?? undefined);
  await plate.ready;
  if (isPaused) plate.advance(Math.max(0, (plate.warm ?? 0) - plate.info.step));
}

function followUrl(): void {
  const link = readLink(location);
  choices = link.choices;
  say(link.dropped.map((message) => `Dropped ${message}`).join("\n"));
  show();
}

function edit(values: Record<string, string>, isFinal: boolean): void {
  const next = new Map([...choices, ...Object.entries(values)]);
  if (values.text) next.delete("image");
  if (values.image) next.delete("text");
  if (values.maze) next.delete("rooms");
  if (values.rooms) next.delete("maze");
  const scene = sceneOf(next);
  if (!wordsOf("finish", scene).includes(readWord("finish", next.get("finish")) ?? "")) next.delete("finish");
  const kept = new Map([...next].filter(([name, value]) => value !== "" && applies(name, scene)));
  const checked = readLink({ search: "", hash: `#${writeLink(kept)}` });
  say(checked.dropped.join("\n"));
  if (checked.dropped.length > 0) return;
  choices = checked.choices;
  show();
  // A paused colony could not show the change.
  if (isPaused && !("finish" in values)) plate.ready.then(replay, () => {});
  const fragment = `#${writeLink(shortest(choices))}`;
  if (isFinal && fragment !== location.hash) history.pushState({ canUndo: true }, "", fragment);
}

function toggleFood(event: MouseEvent): void {
  if (plate.info.scene !== "network") return;
  const { columns, rows, foods } = plate.info;
  const box = plate.getBoundingClientRect();
  const [x, y] = [((event.x - box.x) / box.width) * columns, ((event.y - box.y) / box.height) * rows];
  const others = foods.filter((food) => Math.hypot(food[0] - x, food[1] - y) > FOOD_REACH * columns);
  if (others.length === foods.length) others.push([x, y]);
  edit({ foods: others.map(([x, y]) => `${(x / columns).toFixed(3)},${(y / rows).toFixed(3)}`).join(" ") }, true);
}

function takeLogo(file: File | undefined): void {
  if (!file) return;
  const [rule, trim] = [byId<HTMLSelectElement>("logo-mask").value, byId<HTMLInputElement>("logo-trim").checked];
  logoUrl(file, rule, trim).then(
    (image) => {
      // A link carries only the mask, so another reading starts again from the file.
      Object.assign(byId("logo-reading"), { hidden: false, onchange: () => takeLogo(file) });
      edit({ scene: "plate", image }, true);
    },
    (error: Error) => say(`${file.name}: ${error.message}`),
  );
}

async function copy(kind: string): Promise<void> {
  await plate.ready;
  if (choices.has("maze") && choices.get("maze") === refusedMaze.text) return say(`Not copied. ${refusedMaze.message}`);
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const snippets: Record<string, () => string> = {
    tag: () => embedCode(portable()),
    iframe: () => iframe(portable()),
    command: () => commandLine(new Map([...(isDark ? [["theme", "dark"] as const] : []), ...portable()])),
    link: () => shareLink(shortest(choices)),
  };
  const text = snippets[kind]?.() ?? "";
  byId("code").textContent = text;
  try {
    await navigator.clipboard.writeText(text);
    say(
      `Copied the ${kind}.${text.includes(" --from ") && kind === "command" ? " Save the PNG too: it reads the picture from that." : ""}`,
    );
  } catch {
    getSelection()?.selectAllChildren(byId("code"));
    say("The browser would not copy it. It is selected below.");
  }
}

buildPanel(edit);
new ResizeObserver(([entry]) => {
  plate.style.scale = `${(entry?.contentRect.width ?? 0) / plate.clientWidth}`;
}).observe(byId("stage"));
plate.addEventListener("error", (event) => {
  if (event.message.startsWith("maze")) refusedMaze = { text: choices.get("maze"), message: event.message };
  say(event.message);
});
plate.addEventListener("click", toggleFood);
pin.onchange = show;
byId("undo").onclick = () => (history.state?.canUndo ? history.back() : say("There is nothing to undo."));
byId("pause").onclick = () => {
  isPaused = !isPaused;
  byId("pause").textContent = isPaused ? "Play" : "Pause";
  show();
};
byId("replay").onclick = replay;
byId<HTMLInputElement>("logo").onchange = (event) => takeLogo((event.target as HTMLInputElement).files?.[0]);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  takeLogo(event.dataTransfer?.files[0]);
});
for (const button of document.querySelectorAll<HTMLElement>("[data-copy]"))
  button.onclick = () => copy(`${button.dataset.copy}`);
for (const button of document.querySelectorAll<HTMLElement>("[data-save]")) {
  button.onclick = () => {
    say("Making the file…");
    save(button.dataset.save as Kind, plate).then(
      (name) => say(`Saved ${name}.`),
      (error: Error) => say(error.message),
    );
  };
}
addEventListener("popstate", followUrl);
followUrl();

/** The ways out. Each waits for the preview, and hands over nothing that it has refused. */

import { type Choices, isAddress } from "../shared/choices.js";
import { copy } from "../shared/clipboard.js";
import { byId, make } from "../shared/dom.js";
import { frameOf, hasNoPaper } from "../shared/markup.js";
import { rules } from "../shared/rules.js";
import { partsOf } from "../shared/second-look.js";
import { embedCode, iframe, isLocal } from "../shared/snippets.js";
import type { Task } from "../workshop/types.js";
import { clip } from "./clips.js";
import { commandLine, flag } from "./command-line.js";
import { isAllShown, MIDDLE } from "./cropping.js";
import { touchesIn } from "./design.js";
import {
  type Download,
  embedPage,
  forPage,
  page,
  png,
  recipeOf,
  script,
  shareLink,
  WORDS,
  within,
} from "./handouts.js";
import { withoutLens, zoomOf } from "./lens.js";
import { SHORT_LINK } from "./links.js";
import { type Offers, say } from "./messages.js";
import { drawing, previewStrokes, printSize, showPaper, strokes } from "./paper.js";
import type { Preview, Shown } from "./preview.js";
import { isSource } from "./shown-choices.js";

const TILE_SIDES = [2048, 2048];
const COMMAND_PICTURE_SIDES = [1200, 1200];

/** The ways out that grow the colony again in a page. */
const LIVING = ["tag", "iframe", "link", "page"];

const field = (id: string) => byId<HTMLInputElement>(id);
const pageChoices = (shown: Shown) => forPage(shown, field("adapts").checked);
const codeOf = async (shown: Shown) => embedCode(await pageChoices(shown));

function download({ name, file }: Download): void {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The name of the file that its photograph came from, if the command could grow the same from that. */
function photoFileOf({ chosen, design }: Shown): string | undefined {
  // The command finds only the middle of a file.
  return chosen.has("photo") && (chosen.get("pan") ?? MIDDLE) === MIDDLE ? design.fields.get("photo-file") : undefined;
}

/** A detail's recipe leaves out the words, logo, walls, foods and maze that its colony needs. */
function needsSources(shown: Shown): boolean {
  return zoomOf(shown) > 1 && [...shown.chosen].some((part) => part[0] !== "photo" && isSource(part));
}

async function command(shown: Shown): Promise<string> {
  const { options } = rules.readRecipe(await withoutLens(shown, ({ plate }) => recipeOf(plate)));
  if (!options.has("image") && !options.has("toward") && WORDS.some((name) => shown.chosen.get(name)))
    throw new Error("A command holds only words or a logo that show. Let it arrive, or take the clearing off them.");
  const line = commandLine(rules.readRecipe(await recipeOf(shown.plate)), 2 * frameOf(shown.chosen).width);
  if (line && !needsSources(shown)) return line;
  // The command needs the photograph: from its file if that will do, and else from inside the PNG.
  const file = photoFileOf(shown);
  const keeps = shown.chosen.has("photo") && !file ? "photo" : "nothing";
  const save = (seen: Shown) => png(seen, within(seen, COMMAND_PICTURE_SIDES), "png", keeps);
  const picture = await withoutLens(shown, save);
  download(picture);
  const flags = (file ? flag("photo", file) : "") + (zoomOf(shown) > 1 ? flag("zoom", `${zoomOf(shown)}`) : "");
  return `slime-plate render --from ${picture.name}${flags} --size 6000 -o plate.png`;
}

/** What a command line needs beside it. */
function needsOf(line: string, shown: Shown): string {
  const [{ chosen }, photoFile] = [shown, photoFileOf(shown)];
  if (!line.startsWith("slime-plate render --from ")) return "";
  const photo = photoFile ? `, and ${photoFile}` : ", which has the photograph inside";
  const saved = zoomOf(shown) > 1 ? "PNG of the whole picture" : "PNG";
  return ` Run it beside the ${saved} that was just saved${chosen.has("photo") ? photo : ""}.`;
}

const TEXTS: Record<string, (shown: Shown) => string | Promise<string>> = {
  tag: codeOf,
  iframe: async (shown) => iframe(await pageChoices(shown)),
  link: async (shown) => (await shareLink(shown)).link,
  command,
};

const FILES: Record<string, (shown: Shown, task: Task) => Promise<Download | undefined>> = {
  page: async (shown) => page(await pageChoices(shown)),
  design: (shown) => png(shown, within(shown, COMMAND_PICTURE_SIDES), "design.png", "design"),
  script,
  embed: embedPage,
  print: (shown) => png(shown, printSize(shown)),
  tile: (shown) => png(shown, within(shown, TILE_SIDES), "tile.png"),
  svg: drawing,
  pen: strokes,
  proof: (shown, task) => previewStrokes(shown, task).then(() => undefined),
  clip,
};

/** What was handed over holds of a photograph. */
function photoRemark(kind: string, { choices }: Shown): string {
  const photo = choices.get("photo");
  if (!photo) return "";
  if (kind === "design") return " The whole photograph is inside it.";
  if (kind === "link" && isAddress(photo)) return " It has the address of this site's photograph.";
  if (LIVING.includes(kind)) return " It carries the part of the photograph that is shown.";
  return ["print", "tile"].includes(kind) ? " The photograph is not inside it." : "";
}

/** How the visitor's touches fare in what was handed over, if they are not as on screen. */
async function touchesRemark(kind: string, shown: Shown): Promise<string | undefined> {
  const [touches, { step }] = [touchesIn(shown.design), shown.design];
  const isDrawn = rules.countStrokes(touches) > 0;
  if (!touches) return;
  if (kind === "link" && step === 0) return " It grows afresh, with your drawing there from the start.";
  const isWhole = kind === "link" ? (await shareLink(shown)).isExact : rules.shownTouches(touches) === touches;
  if (!isWhole && ["link", "design", "command"].includes(kind))
    return " It has only the strokes that show, so its colony grows otherwise.";
  if (["tag", "iframe", "page"].includes(kind))
    return isDrawn ? " Your drawing is not in it." : " It grows as if nobody had touched it.";
}

/** How what was handed over differs from the screen, if it does. */
async function likenessRemark(kind: string, shown: Shown): Promise<string> {
  const [{ choices }, isLiving, touched] = [shown, LIVING.includes(kind), await touchesRemark(kind, shown)];
  const photo = choices.get("photo");
  if (touched || ["script", "embed", "design"].includes(kind)) return touched ?? "";
  if (isLiving && kind !== "link" && field("adapts").checked) return " It will grow to suit its page.";
  // One from a link, or from a picture that was saved elsewhere, has grown from the whole photograph.
  const isCropped = isLiving && photo && !(kind === "link" && isAddress(photo));
  if (isCropped && !(await isAllShown(photo, `${choices.get("grid")}`)))
    return " It will grow a little otherwise, unless you choose the photograph again.";
  if (isLiving)
    return choices.has("step") ? " It opens paused, on this frame." : " It plays this colony from its first frame.";
  return choices.has("headline") ? " The headline is not in it." : "";
}

async function hiddenRemark(kind: string, shown: Shown): Promise<string> {
  if (!LIVING.includes(kind)) return "";
  const count = (choices: Choices) => [...choices, ...partsOf(choices.get("toward") ?? "")].filter(isSource).length;
  return count(await pageChoices(shown)) < count(shown.chosen)
    ? " The words or files of a look that does not show are left out."
    : "";
}

/** With no paper, the page is the ground for colours that were chosen for one theme. */
function groundRemark(kind: string, { choices }: Shown): string {
  const isPinned = ["tag", "iframe"].includes(kind) && !field("adapts").checked;
  return isPinned && hasNoPaper(choices)
    ? ` It has no paper, and its colours are for a ${choices.get("theme")} page.`
    : "";
}

async function remark(kind: string, shown: Shown): Promise<string> {
  return (
    (await likenessRemark(kind, shown)) +
    (await hiddenRemark(kind, shown)) +
    photoRemark(kind, shown) +
    groundRemark(kind, shown)
  );
}

/** What must go with it, if nobody else can reach this site, and the button that saves that. */
function hostingOf(kind: string): [string, Offers?] {
  const beside = (file: string, saves: string): [string, Offers] => [
    ` Put ${file} beside your page.`,
    { [`Save ${file}`]: () => document.querySelector<HTMLElement>(`[data-save=${saves}]`)?.click() },
  ];
  if (!isLocal()) return [""];
  if (kind === "tag") return beside("slime-plate.js", "script");
  if (kind === "iframe") return beside("embed.html", "embed");
  if (kind === "page" && location.protocol === "file:") return [" Put slime-plate.js beside it."];
  return [kind === "link" ? " It opens only where this studio can be reached: to others, send a saved design." : ""];
}

export function offerExports(preview: Preview): void {
  const progress = byId<HTMLProgressElement>("progress");
  let running: AbortController | undefined;
  const copyOut = async (kind: string) => {
    const shown = preview.settled();
    const text = shown.then(TEXTS[kind]);
    const isCopied = await copy(text, byId("code"));
    if (!isCopied) return say("The browser would not copy it. It is selected, to be copied.");
    const [needs, [hosting, offers]] = [needsOf(await text, await shown), hostingOf(kind)];
    const length =
      kind === "link" && (await text).length > SHORT_LINK ? " It is long, and a chat program may cut it." : "";
    say(`Copied the ${kind}.${needs}${hosting}${length}${await remark(kind, await shown)}`, offers);
  };
  const save = async (kind: string, { signal }: AbortController) => {
    const shown = await preview.settled();
    const made = await FILES[kind]?.(shown, { signal, report: (value) => Object.assign(progress, { value }) });
    if (signal.aborted || !made) return;
    download(made);
    say(`Saved ${made.name}.${hostingOf(kind)[0]}${await remark(kind, shown)}`);
  };
  const setRunning = (task?: AbortController) => {
    running = task;
    byId("task").hidden = !task;
    progress.removeAttribute("value");
  };
  for (const button of document.querySelectorAll<HTMLElement>("[data-copy]"))
    button.onclick = () =>
      copyOut(`${button.dataset.copy}`).catch((error: Error) => say(`Not copied. ${error.message}`));
  for (const button of document.querySelectorAll<HTMLElement>("[data-save]")) {
    button.onclick = async () => {
      if (running) return say("Another file is still being made.");
      const task = new AbortController();
      setRunning(task);
      task.signal.onabort = () => button.focus();
      say("");
      await save(`${button.dataset.save}`, task).catch(
        (error: Error) =>
          task.signal.aborted ||
          say(`${button.dataset.save === "proof" ? "No preview" : "Not saved"}. ${error.message}`),
      );
      if (running === task) setRunning();
    };
  }
  byId("cancel").onclick = () => {
    running?.abort();
    setRunning();
    say("Cancelled.");
  };
  for (const id of ["paper-size", "pen"]) field(id).onchange = () => showPaper(preview.shown);
  for (const part of document.querySelectorAll<HTMLElement>("[data-local]")) part.hidden = !isLocal();
  field("adapts").onchange = () => showCode(preview);
}

export async function showCode(preview: Preview): Promise<void> {
  const { shown, problem } = preview;
  const code = shown && !problem ? await codeOf(shown).catch(() => "") : "";
  if (shown === preview.shown) byId("code").textContent = code;
}

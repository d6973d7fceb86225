/** The ways out. Each waits for the preview, and hands over nothing that it has refused. */

import { copy } from "../shared/clipboard.js";
import { byId, make } from "../shared/dom.js";
import { frameOf } from "../shared/markup.js";
import { embedCode, iframe, isLocal, withImages } from "../shared/snippets.js";
import type { Task } from "../workshop/types.js";
import { clip } from "./clips.js";
import { commandLine, shellWord } from "./command-line.js";
import { isAllShown } from "./cropping.js";
import {
  type Download,
  embedPage,
  forPage,
  momentOf,
  ownPhoto,
  page,
  png,
  script,
  shareLink,
  within,
} from "./handouts.js";
import { SHORT_LINK } from "./keeping.js";
import { type Offers, say } from "./messages.js";
import { drawing, previewStrokes, printSize, showPaper, strokes } from "./paper.js";
import type { Preview, Shown } from "./preview.js";
import { openWorkshop } from "./workshop.js";

const TILE_SIDES = [2048, 2048];
const COMMAND_PICTURE_SIDES = [1200, 1200];

/** The ways out that grow the colony again in a page. */
const LIVING = ["tag", "iframe", "link", "page"];

const field = (id: string) => byId<HTMLInputElement>(id);
const pageChoices = (shown: Shown) => forPage(shown, field("adapts").checked);
const codeOf = async (shown: Shown) => embedCode(await withImages(await pageChoices(shown)));

function download({ name, file }: Download): void {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function command(shown: Shown): Promise<string> {
  const { recipe } = await momentOf(shown);
  const line = commandLine(await (await openWorkshop()).read(recipe), 2 * frameOf(shown.chosen).width);
  if (line) return line;
  // The command needs the photograph: from its file if that will do, and else from inside the PNG.
  const file = shown.chosen.has("photo") && shown.photoFile;
  const keeps = shown.chosen.has("photo") && !file ? "sources" : "nothing";
  const picture = await png(shown, within(shown, COMMAND_PICTURE_SIDES), "png", keeps);
  download(picture);
  return `slime-plate render --from ${picture.name}${file ? ` --photo ${shellWord(file)}` : ""} --size 6000 -o plate.png`;
}

/** What a command line needs beside it. */
function needsOf(line: string, { chosen, photoFile }: Shown): string {
  if (!line.startsWith("slime-plate render --from ")) return "";
  const photo = photoFile ? `, and ${photoFile}` : ", which has the photograph inside";
  return ` Run it beside the PNG that was just saved${chosen.has("photo") ? photo : ""}.`;
}

const TEXTS: Record<string, (shown: Shown) => string | Promise<string>> = {
  tag: codeOf,
  iframe: async (shown) => iframe(await pageChoices(shown).then(isLocal() ? withImages : undefined)),
  link: shareLink,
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
function photoRemark(kind: string, { chosen }: Shown): string {
  if (!chosen.has("photo")) return "";
  if (kind === "design") return " The whole photograph is inside it.";
  if (LIVING.includes(kind))
    return ownPhoto(chosen)
      ? " It carries the part of the photograph that is shown."
      : " It uses this site's photograph, whole.";
  return ["print", "tile"].includes(kind) ? " The photograph is not inside it." : "";
}

/** How what was handed over differs from the screen, if it does. */
async function likenessRemark(kind: string, { choices }: Shown): Promise<string> {
  const [isLiving, photo] = [LIVING.includes(kind), ownPhoto(choices)];
  if (["script", "embed", "design"].includes(kind)) return "";
  if (choices.has("drawing") && kind === "link") return " It grows afresh, with your drawing there from the start.";
  if (choices.has("drawing") && [...LIVING, "svg", "pen"].includes(kind))
    return isLiving ? " Your drawing is not in it." : " It has the colony, but not your brush's marks.";
  if (isLiving && kind !== "link" && field("adapts").checked) return " It will grow to suit its page.";
  // A picture that was saved elsewhere reopens as it grew, from the whole photograph.
  if (isLiving && photo && !(await isAllShown(photo, `${choices.get("grid")}`)))
    return " It will grow a little otherwise, unless you choose the photograph again.";
  if (isLiving)
    return choices.has("step") ? " It opens paused, on this frame." : " It plays this colony from its first frame.";
  return choices.has("headline") ? " It has the headline's clearing, but not its words." : "";
}

const remark = async (kind: string, shown: Shown) => (await likenessRemark(kind, shown)) + photoRemark(kind, shown);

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

/** Files that the visitor chooses or drops. */

import { applies, DEFAULT_SCENE, SCENES } from "../../engine/options/table.js";
import { sceneOf } from "../shared/choices.js";
import { byId } from "../shared/dom.js";
import { rules } from "../shared/rules.js";
import { frameFor } from "./cropping.js";
import { type Changes, type Design, edited, type Studio } from "./design.js";
import { isReadAlike, maskUrl, photoUrl, readPhoto, urlOfMask } from "./images.js";
import { isFlat, purposeOfText } from "./judging.js";
import { say } from "./messages.js";
import { fileAt, recall, remember } from "./originals.js";
import { awaitedPart, reopen } from "./reopening.js";

const MAX_BYTES = { image: 300e6, text: 4e5 };
/** What each option makes of a file. */
const NOUNS = { image: "a logo", photo: "a photo", walls: "walls", foods: "foods", maze: "a maze" };
type Purpose = keyof typeof NOUNS;

function checkSize(file: File, most: number): void {
  if (file.size > most) throw new Error(`it is over ${most / 1e6} MB`);
}

/** Unlike `file.text()`, this heeds the mark that begins UTF-16, in every browser. */
function textIn(file: File): Promise<string> {
  checkSize(file, MAX_BYTES.text);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onloadend = () => (reader.error ? reject(reader.error) : resolve(`${reader.result}`));
    reader.readAsText(file);
  });
}

/** The form's choices change with the mask, in one step, so that they never disagree with it. */
async function maskChanges(option: string, file: File, mask: string, trim: boolean): Promise<Changes> {
  const changes = { [option]: await maskUrl(file, { option, mask: mask || "auto", trim }), [`${option}-mask`]: mask };
  return option === "image" ? { ...changes, "image-trim": trim ? "on" : "", trim: "", mask: "" } : changes;
}

/** The frame follows it and it keeps its colours, unless either has been chosen otherwise. */
async function photoChanges(file: File, design: Design): Promise<Changes> {
  const photo = await readPhoto(file);
  const taken = {
    photo: await photoUrl(photo),
    "photo-file": (await isReadAlike(file)) ? file.name : "",
    "photo-frame": frameFor(photo),
  };
  const part = awaitedPart(design, photo);
  const fresh = {
    subject: "photo",
    frame: design.fields.get("frame") ?? "photo",
    "photo-colours": design.fields.get("photo-colours") ?? "own",
    crop: "true",
    pan: "",
  };
  return { ...taken, ...(part ? { crop: part === "whole" ? "" : "true" } : fresh) };
}

async function changesFor(purpose: Purpose, file: File, design: Design): Promise<Changes> {
  if (purpose === "foods") return { foods: await textIn(file), "lone-food": "", click: "foods" };
  if (purpose === "maze") return { maze: await textIn(file) };
  const isLogo = purpose === "image";
  const read = await (purpose === "photo" ? photoChanges(file, design) : maskChanges(purpose, file, "", isLogo));
  return { ...read, ...(isLogo && { subject: "image" }), [`${purpose}-original`]: await remember(file) };
}

/** What it could be meant as, the likeliest first. */
async function purposesOf(file: File, design: Design): Promise<[Purpose, ...Purpose[]]> {
  const scene = sceneOf(design.fields);
  const photo = await readPhoto(file).catch((error: Error) => error);
  if (photo instanceof Error) {
    const purpose =
      file.size <= MAX_BYTES.text || file.type.startsWith("text/") ? purposeOfText(await textIn(file)) : undefined;
    if (!purpose) throw photo;
    return [purpose];
  }
  const walls: Purpose[] = applies("walls", scene) ? ["walls"] : [];
  if (awaitedPart(design, photo) || !isFlat(photo)) return ["photo", "image", ...walls];
  return walls.length > 0 && !applies("image", scene) ? ["walls", "image", "photo"] : ["image", "photo", ...walls];
}

export function takeFiles(studio: Studio): void {
  let queue = Promise.resolve();
  /** Files are taken in the order in which they came, however long each takes to read. */
  const inTurn = (name: string, work: () => Promise<void>) => {
    queue = queue.then(work).catch((error: Error) => say(`${name || "The image"}: ${error.message}`));
  };

  /** With `before`, it takes the place of the reading that was made of the same file since then. */
  const use = async (file: File, [purpose, ...others]: [Purpose, ...Purpose[]], before?: Design) => {
    const changes = await changesFor(purpose, file, before ?? studio.design());
    const [design, scene] = [before ?? studio.design(), `${SCENES.find((scene) => applies(purpose, scene))}`];
    const next = edited(
      design,
      applies(purpose, sceneOf(design.fields)) ? changes : { ...changes, scene: scene === DEFAULT_SCENE ? "" : scene },
    );
    const isAwaited = purpose === "photo" && !changes.subject;
    say((changes.foods && rules.foodsRemark(changes.foods)) ?? "");
    // With the photograph that it was waiting for, a picture is back at its own moment.
    studio.adopt(isAwaited ? { ...design, fields: next.fields, awaited: undefined } : next);
    const offer = (other: Purpose) => [
      `Use it as ${NOUNS[other]}`,
      () => inTurn(file.name, () => use(file, [other, purpose, ...others.filter((one) => one !== other)], design)),
    ];
    if (purpose === "photo" && design.awaited) {
      if (!isAwaited) say(`${file.name} is not the photograph that the picture grew from.`);
    } else if (others.length > 0) say(`Read ${file.name} as ${NOUNS[purpose]}.`, Object.fromEntries(others.map(offer)));
  };

  const take = (file: File, name?: string) =>
    inTurn(file.name, async () => {
      checkSize(file, MAX_BYTES.image);
      if (name) return use(file, [name as Purpose]);
      if (await reopen(file, studio)) return;
      const purposes = await purposesOf(file, studio.design());
      await use(file, purposes);
      if (purposes.length === 1)
        say(`Read ${file.name} as ${NOUNS[purposes[0]]}.\n${byId("status").textContent}`.trim());
    });

  for (const input of document.querySelectorAll<HTMLInputElement>("[type=file]")) {
    input.onchange = () => {
      for (const file of input.files ?? []) take(file, input.dataset.file);
      // Or the same file could not be chosen again.
      input.value = "";
    };
  }
  for (const button of document.querySelectorAll<HTMLElement>("[data-reuse]")) {
    button.onclick = async () => {
      const [from, to] = `${button.dataset.reuse}`.split(" ");
      const file = await recall(studio.design().fields.get(`${from}-original`));
      if (file) take(file, to);
      else say("The browser had no room to keep that file. Choose it again.");
    };
  }
  for (const part of document.querySelectorAll<HTMLElement>("[data-reads]")) {
    part.oninput = (event) => {
      event.stopPropagation();
      const { name, value, checked } = event.target as HTMLInputElement;
      const option = `${part.dataset.reads}`;
      inTurn("", async () => {
        const { fields } = studio.design();
        const shape = fields.get(option);
        if (!shape) return;
        const wanted = new Map(fields).set(name, name === "image-trim" && !checked ? "" : value);
        // A logo that came in a link or a picture is its own original.
        const kept = await recall(fields.get(`${option}-original`));
        const file = kept ?? (await fileAt(await urlOfMask(shape)));
        const trim = option === "image" && Boolean(wanted.get("image-trim"));
        const changes = await maskChanges(option, file, wanted.get(`${option}-mask`) ?? "", trim);
        changes[`${option}-original`] = await remember(file);
        // It may have been removed or undone meanwhile.
        if (studio.design().fields.get(option) === shape) studio.edit(changes);
      });
    };
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    for (const file of event.dataTransfer?.files ?? []) take(file);
  });
}

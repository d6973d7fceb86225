/** Files that the visitor chooses or drops. */

import { RECIPE } from "../../engine/png/chunks.js";
import { sceneOf } from "../shared/choices.js";
import { byId } from "../shared/dom.js";
import { writeLink } from "../shared/link.js";
import type { Changes, Design } from "./design.js";
import { isReadAlike, maskUrl, photoUrl, readPhoto } from "./images.js";
import { DESIGN, textOf } from "./png-text.js";
import { openWorkshop } from "./workshop.js";

const MAX_BYTES = { image: 300e6, text: 4e5, picture: 300e6 };

interface Studio {
  design(): Design;
  edit(changes: Changes): void;
  /** `changes` are to the state of the form, which no link holds. */
  open(link: string, remark?: string, changes?: Changes): void;
  say(message: string): void;
}

/** A design holds only an image's mask, so another reading starts again from its file. */
const originals = new Map<string, File>();

function checkSize(file: File, most: number): void {
  if (file.size > most) throw new Error(`it is over ${most / 1e6} MB`);
}

/** Unlike `file.text()`, this heeds the mark that begins UTF-16, in every browser. */
function textIn(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onloadend = () => (reader.error ? reject(reader.error) : resolve(`${reader.result}`));
    reader.readAsText(file);
  });
}

async function changesFor(name: string, file: File, design: Design): Promise<Changes> {
  const isText = name === "foods" || name === "maze";
  checkSize(file, isText ? MAX_BYTES.text : MAX_BYTES.image);
  if (isText) return { scene: name === "maze" ? name : "network", [name]: await textIn(file) };
  const isWalls = name === "walls";
  const url = await maskUrl(file, {
    option: name,
    mask: design.get(`${name}-mask`) ?? "auto",
    trim: !isWalls && design.has("image-trim"),
  });
  originals.set(url, file);
  return isWalls ? { walls: url } : { scene: "", subject: name, image: url };
}

/** One that a reopened picture was waiting for goes back as it was. Any other is cropped to the frame. */
async function takePhoto(file: File, studio: Studio): Promise<void> {
  checkSize(file, MAX_BYTES.image);
  const photo = await readPhoto(file);
  const awaited = studio.design().get("awaited");
  const recipe = awaited ? await (await openWorkshop()).read(awaited, photo) : undefined;
  const isWhole = recipe?.photoSize?.width === photo.width && recipe.photoSize.height === photo.height;
  const name = (await isReadAlike(file)) ? file.name : "";
  const taken = { photo: await photoUrl(photo), "photo-file": name, awaited: "", crop: "true" };
  if (recipe?.grewFromPhoto)
    studio.edit({ ...taken, step: studio.design().get("step") ?? "", crop: isWhole ? "" : "true" });
  else studio.edit({ ...taken, scene: "", subject: "photo" });
  if (recipe && !recipe.grewFromPhoto) studio.say(`${file.name} is not the photograph that the picture grew from.`);
}

/** What a dropped file is most likely meant as. */
function purposeOf(file: File, design: Design): string {
  const [scene, subject = ""] = [sceneOf(design), design.get("subject")];
  if (/\.(csv|tsv|txt)$/i.test(file.name)) return scene === "maze" ? "maze" : "foods";
  if (scene === "network") return "walls";
  if (["image", "photo"].includes(subject)) return subject;
  return file.type === "image/jpeg" && !/logo/i.test(file.name) ? "photo" : "image";
}

/** Says whether it is a picture that was saved with its design or its recipe. */
async function reopen(file: File, studio: Studio): Promise<boolean> {
  checkSize(file, MAX_BYTES.picture);
  const [link, text] = [await textOf(file, DESIGN), await textOf(file, RECIPE)];
  const recipe = text === undefined ? undefined : await (await openWorkshop()).read(text);
  const found = link ?? (recipe && writeLink(recipe.options.set("step", `${recipe.step}`)));
  const remarks = [`Opened ${file.name}.`];
  if (recipe?.hasHistory) remarks.push("What was done to the colony as it grew is left out.");
  if (recipe?.photoSize) remarks.push("It holds no photograph: choose or drop the one that it grew from.");
  if (found) studio.open(found, remarks.join(" "), recipe?.photoSize && { subject: "photo", awaited: `${text}` });
  if (recipe?.photoSize) byId("awaiting").scrollIntoView({ block: "center" });
  return Boolean(found);
}

export function takeFiles(studio: Studio): void {
  const take = async (file: File | undefined, name?: string, isWanted = () => true) => {
    if (!file) return;
    try {
      if ((!name || name === "design") && (await reopen(file, studio))) return;
      if (name === "design") throw new Error("it was not saved by slime-plate, or an editor has removed its notes");
      const purpose = name ?? purposeOf(file, studio.design());
      if (purpose === "photo") return await takePhoto(file, studio);
      const changes = await changesFor(purpose, file, studio.design());
      if (isWanted()) studio.edit(changes);
    } catch (error) {
      studio.say(`${file.name}: ${(error as Error).message}`);
    }
  };
  for (const input of document.querySelectorAll<HTMLInputElement>("[type=file]")) {
    input.onchange = () => {
      take(input.files?.[0], input.dataset.file);
      // Or the same file could not be chosen again.
      input.value = "";
    };
  }
  for (const part of document.querySelectorAll<HTMLElement>("[data-reads]")) {
    part.onchange = () => {
      const name = `${part.dataset.reads}`;
      const file = originals.get(`${studio.design().get(name)}`);
      // It may be removed while it is being read again.
      if (file) take(file, name, () => studio.design().has(name));
      else studio.say("Choose the file again to read it that way.");
    };
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
}

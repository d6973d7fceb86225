/** The form: it shows a design, and turns what is done to it into changes. */

import { applies, COLOURS, DEFAULT_SCENE, wordsOf } from "../../engine/options/table.js";
import { sceneOf, themed } from "../shared/choices.js";
import { byId } from "../shared/dom.js";
import { type Changes, type Design, pickIn, pickOf, type Studio, touchesIn } from "./design.js";
import { choicesOf, clickOf, hasGoal } from "./fields.js";
import { firstAim } from "./lens.js";
import { showLineNumbers } from "./line-numbers.js";
import { addPicks, swatchOf } from "./picks.js";
import type { Shown } from "./preview.js";
import { SLIDERS } from "./sliders.js";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const form = byId<HTMLFormElement>("options");
const noPaper = byId<HTMLInputElement>("no-paper");
const fields = () => [...form.querySelectorAll<Field>("[name]")];
const emptied = (names: string[]): Changes => Object.fromEntries(names.map((name) => [name, ""]));

function changesFrom(field: Field): Changes {
  const { name, value } = SLIDERS.find((slider) => slider.input === field) ?? field;
  if (!name) return {};
  if (field instanceof HTMLInputElement && field.type === "checkbox")
    return { [name]: field.checked ? value : (field.dataset.off ?? "") };
  // The other colours, and a headline's, follow the theme. Green is most of a colour's brightness.
  if (name === "paper") return { paper: value, theme: value.slice(3, 5) < "80" ? "dark" : "light" };
  if (name === "preset") return pickOf(value);
  if (name === "subject" && value === "photo") return { scene: "", subject: value };
  // A click has one meaning at a time.
  if (name === "click") return { click: value, brush: "" };
  if (name === "foods") return { foods: value, "lone-food": "" };
  const paper = noPaper.checked ? noPaper.value : "";
  if (name === "palette") return { ...emptied(COLOURS), paper, palette: value };
  if (name === "theme") return { paper, theme: value };
  return { [name]: value };
}

export function buildForm({ design, edit }: Studio): void {
  addPicks();
  for (const select of form.querySelectorAll<HTMLSelectElement>("select[data-words]"))
    select.append(new Option("Its own", ""), ...wordsOf(select.name).map((word) => new Option(word)));
  for (const { name, row } of SLIDERS) (form.querySelector(`[data-sliders~="${name}"]`) ?? byId("sliders")).append(row);
  form.oninput = ({ target }) => {
    const changes = changesFrom(target as Field);
    edit({ ...changes, ...firstAim(design().fields, changes) }, `${Object.keys(changes)}`);
  };
  form.onsubmit = (event) => event.preventDefault();
  byId("untune").onclick = () =>
    edit(emptied(SLIDERS.filter(({ row }) => byId("sliders").contains(row)).map(({ name }) => name)));
  byId("uncolour").onclick = () => edit(emptied(COLOURS));
  for (const button of form.querySelectorAll<HTMLElement>("[data-remove]"))
    button.onclick = () => edit(emptied(`${button.dataset.remove}`.split(" ")));
}

function showField(field: Field, value: string): void {
  const word = value.trim().toLowerCase();
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = Math.max(
      0,
      [...field.options].findIndex((option) => option.value.toLowerCase() === word),
    );
  } else if (field instanceof HTMLInputElement && field.type === "radio") field.checked = field.value === word;
  else if (field instanceof HTMLInputElement && field.type === "checkbox")
    field.checked = field.value ? word === field.value : word !== field.dataset.off;
  else if (field.type !== "color" && field.value !== value) field.value = value;
}

export function showDesign(design: Design): void {
  const typed = design.fields;
  const [scene, values] = [sceneOf(typed), themed(typed)];
  const choices = choicesOf(typed);
  values.set("preset", pickIn(choices) ?? "no pick");
  if (scene === DEFAULT_SCENE) values.delete("scene");
  if (!applies(typed.get("subject") ?? "", scene)) values.delete("subject");
  for (const name of ["frame", "shape", "finish"]) if (!choices.has(name)) values.delete(name);
  values.set("click", clickOf(typed) ?? "").set("place", choices.get("place") ?? "middle");
  for (const field of fields()) showField(field, values.get(field.name) ?? "");
  for (const part of form.querySelectorAll<HTMLElement>("[data-for], [data-subject], [data-with]")) {
    const { for: name = "scene", subject, with: needs } = part.dataset;
    const isWanted =
      (!subject || subject.split(" ").includes(`${values.get("subject")}`)) &&
      (!needs || needs.split(" ").some((one) => typed.has(one)));
    part.hidden = !(isWanted && applies(name, scene));
  }
  for (const input of form.querySelectorAll<HTMLInputElement>("[name=finish]"))
    input.disabled = !["", ...wordsOf("finish", scene)].includes(input.value);
  (form.querySelector("[name=frame][value=photo]") as HTMLInputElement).disabled = !(
    choices.has("photo") && typed.has("photo-frame")
  );
  byId<HTMLOptionElement>("within-logo").disabled = !choices.has("text") && !choices.has("image");
  form.style.setProperty("--photo-shape", typed.get("photo-frame")?.replace("x", "/") ?? "1");
  showLineNumbers();
  byId("arrival").hidden = !applies("arrive", scene) || !hasGoal(typed);
  byId<HTMLInputElement>("arrives").checked = choices.has("arrive");
  byId("awaiting").hidden = !design.awaited;
  byId("undraw").hidden = !touchesIn(design);
  byId("unclear").hidden = !choices.has("avoid") || choices.has("headline");
  form.dataset.theme = values.get("theme");
  for (const slider of SLIDERS) slider.show(choices);
}

/** The colours in force, which only a grown plate can say. */
export function showColours({ plate, choices }: Shown): void {
  const { palette, species = 1 } = plate.info.traits ?? {};
  const own = swatchOf(palette ?? sceneOf(choices), `${choices.get("theme")}`);
  for (const field of fields().filter(({ type }) => type === "color")) {
    const [{ name }, given] = [field, choices.get(field.name)];
    field.value = (/^#[\da-f]{6}$/i.test(`${given}`) ? given : own[COLOURS.indexOf(name)]) ?? "#000000";
    (field.parentElement as HTMLElement).hidden = name === "accent" ? species > 1 : Number(name.slice(4)) > species;
  }
}

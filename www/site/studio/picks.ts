/** The first choices, as pictures. */

import { COLOURS, DEFAULT_SCENE, SCENES, wordsOf } from "../../engine/options/table.js";
import { byId, make } from "../shared/dom.js";
import { posterUrl } from "../shared/posters.js";
import { FEATURED, LOOKS } from "./design.js";
import { SWATCHES } from "./swatches.generated.js";

const THEMES = ["light", "dark"];
/** Each has about the stage's area, and so as many cells. */
const FRAMES = {
  "16:9": "",
  "3:1": "1179x393",
  "3:2": "834x556",
  "1:1": "680x680",
  "4:5": "608x760",
  "9:16": "510x907",
  "A4 wide": "810x573",
  "A4 tall": "573x810",
  "as photo": "photo",
};

/** In the table's order. */
export function swatchOf(name: string, theme: string): (string | null)[] {
  return SWATCHES[name]?.[THEMES.indexOf(theme)] ?? [];
}

function pick(name: string, value: string, label: string, ...pictures: Node[]): void {
  const picture = make("span", { className: "picture" }, ...pictures);
  byId(`${name}-picks`).append(
    make("label", { className: "pick" }, make("input", { type: "radio", name, value }), picture, label),
  );
}

/** The one of the other theme is hidden, and so never fetched. */
function posters(name: string): Node[] {
  return THEMES.map((theme) =>
    make("img", { className: theme, loading: "lazy", src: posterUrl(name, theme), alt: "" }),
  );
}

function swatches(palette: string): Node[] {
  return THEMES.map((theme) => {
    const [paper, ...inks] = swatchOf(palette, theme).slice(0, COLOURS.indexOf("ink-5"));
    const swatch = make("span", { className: `swatch ${theme}` }, ...inks.map(() => make("i")));
    for (const [index, part] of [swatch, ...swatch.querySelectorAll("i")].entries())
      part.style.background = `${[paper, ...inks][index]}`;
    return swatch;
  });
}

export function addPicks(): void {
  for (const look of LOOKS) pick("preset", look, look, ...posters(`${look === FEATURED ? "scene" : "preset"}-${look}`));
  pick("preset", "", "plain", ...posters(`scene-${DEFAULT_SCENE}`));
  pick("finish", "", "its own");
  for (const finish of [...new Set([...wordsOf("finish"), ...wordsOf("finish", FEATURED)])].toReversed())
    pick("finish", finish, finish, ...posters(`finish-${finish}`));
  pick("palette", "", "its own");
  for (const palette of wordsOf("palette")) pick("palette", palette, palette, ...swatches(palette));
  for (const scene of SCENES.filter((scene) => scene !== FEATURED))
    pick("scene", scene === DEFAULT_SCENE ? "" : scene, scene, ...posters(`scene-${scene}`));
  for (const [label, frame] of Object.entries(FRAMES)) {
    const shape = make("span", { className: "shape" });
    shape.style.setProperty("--shape", frame === "photo" ? "var(--photo-shape)" : frame.replace("x", "/") || "16/9");
    pick("frame", frame, label, shape);
  }
}

/** What hangs in the gallery. The build turns each wall into HTML. */

import { wordsOf } from "../../engine/options/table.js";
import { escaped, tag } from "../shared/markup.js";
import { EDITIONS, type Options, PLASMODIUM_EDITIONS, POSTERS, posterHtml } from "../shared/posters.js";

interface Exhibit {
  /** The fragment that opens it. */
  id: string;
  title: string;
  text?: string;
  /** What a visitor can do, if it moves. */
  invitation?: string;
  /** A poster's name, or the options of a plate that is quick to grow. */
  picture: string | Options;
}

const SCENES: Options = {
  bloom: "Veins open outward from one disc, and close again.",
  pointer: "Food draws the web, and salt drives it off.",
  territory: "Two colonies shun each other and settle a border.",
  age: "No blur and no decay: each cell remembers its last visit.",
  morph: "The sensors drift, and the colony changes its habit.",
  texture: "A faint background that text stays readable on.",
  glow: "A lit stage, on which fresh trail pulses.",
  hyphae: "Tips branch out to fill a disc, and thicken behind.",
  staged: "The strict model, which soon ends in blobs.",
  maze: "Dead ends wither until one shortest route is left.",
  network: "Tubes thicken with the flow between foods.",
  plasmodium: "The organism itself: a front, lace and trunks.",
};
const FINISHES: Options = {
  threads: "A long exposure of every path.",
  relief: "Wet tubes that catch the light.",
  ink: "Flat shapes, as from a press.",
  contour: "Level lines, as on a map.",
  soft: "The trail itself.",
};
const PLANTING = "Click or drag to plant food. Hold, or press Shift, for salt.";

const titled = (name: string) => name.replace(/^./, (letter) => letter.toUpperCase());
const posted = (kind: string, name: string, text?: string) => ({
  id: name,
  title: titled(name),
  text,
  picture: `${kind}-${name}`,
});

const WALLS: Record<string, Exhibit[]> = {
  editions: [
    ...EDITIONS.map((edition) => ({
      id: `edition=${edition}`,
      title: `Edition ${edition}`,
      picture: `edition-${edition}`,
    })),
    ...PLASMODIUM_EDITIONS.map((edition) => ({
      id: `plasmodium-${edition}`,
      title: `Plasmodium ${edition}`,
      picture: `plasmodium-${edition}`,
    })),
  ],
  finishes: Object.entries(FINISHES).map(([name, text]) => posted("finish", name, text)),
  subjects: [
    {
      id: "photo",
      title: "A photograph",
      text: "It keeps its tones and its colours. Coffee by Rachel Michetti, CC0.",
      picture: "photo",
    },
    {
      id: "words",
      title: "Words",
      text: "Any headline or logo, grown in your own font.",
      picture: {
        text: "Hello",
        finish: "threads",
        palette: "ember",
        grid: "320x180",
        warm: "110",
        font: "700 1em Georgia, serif",
      },
    },
    {
      id: "tokyo",
      title: "Tokyo",
      text: "36 Kanto cities as food, after Tero et al. Cities: GeoNames (geonames.org), CC BY 4.0. Coast: Natural Earth.",
      picture: "tokyo",
    },
  ],
  presets: wordsOf("preset")
    .toReversed()
    .map((name) => posted("preset", name)),
  scenes: Object.entries(SCENES).map(([name, text]) => ({
    ...posted("scene", name, text),
    ...(name === "pointer" && { invitation: PLANTING }),
  })),
};

function exhibitHtml({ id, title, text, invitation, picture }: Exhibit): string {
  const isPoster = typeof picture === "string";
  const options = (isPoster ? POSTERS.get(picture) : picture) ?? {};
  const shown = isPoster ? posterHtml(picture) : tag(new Map(Object.entries({ ...options, label: "" })));
  const data = `data-options="${escaped(JSON.stringify(options))}"${invitation ? ` data-invitation="${invitation}"` : ""}`;
  return `<a href="#${id}" ${data}><div class="frame">${shown}</div><h3>${title}</h3>${text ? `<p>${text}</p>` : ""}</a>`;
}

export function wallHtml(name: string): string {
  return `<div class="exhibits ${name}">${WALLS[name]?.map(exhibitHtml).join("\n")}</div>`;
}

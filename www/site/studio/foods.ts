/** Foods and origins as points that can be added, moved and removed. Each edit builds on the design. */

import { can } from "../../engine/options/table.js";
import type { Size } from "../../engine/types.js";
import { type Choices, sceneOf } from "../shared/choices.js";
import { rules } from "../shared/rules.js";
import type { Changes } from "./design.js";
import type { Point } from "./gestures.js";
import type { Preview } from "./preview.js";
import { openWorkshop } from "./workshop.js";

/** A map that has moved by less than this share has stayed where it was. */
const STILL = 0.002;

export interface Named {
  name: string;
  at: Point;
}

export interface Points {
  noun: string;
  all: Named[];
  /** One past the last index adds a point, and no place removes one. Throws if it cannot be done. */
  with(index: number, to: Point | undefined): Changes;
}

const pairsIn = (text = "") => (text.match(/\S+/g) ?? []).map((pair) => pair.split(",").map(Number) as Point);
const nameless = (at: Point): Named => ({ name: "", at });
const cell = (name: string) => (/[",;\t|\n]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name);

function spliced(all: Named[], index: number, at: Point | undefined): Named[] {
  return all.toSpliced(index, 1, ...(at ? [{ name: all[index]?.name ?? "", at }] : []));
}

function tableOf(rows: Named[], header: string): string {
  if (rows.some(({ name }) => name))
    return [`name,${header}`, ...rows.map(({ name, at }) => `${cell(name)},${at}`)].join("\n");
  const pairs = rows.map(({ at }) => at);
  return header === "x,y" ? pairs.join(" ") : [header, ...pairs].join("\n");
}

export function originsOf(fields: Choices): Points {
  const text = fields.get("origin");
  const all = pairsIn(text && rules.plainText("origin", text, sceneOf(fields))).map(nameless);
  return { noun: "origin", all, with: (index, to) => ({ origin: tableOf(spliced(all, index, to), "x,y") }) };
}

/** The option takes two or more. A plasmodium's first food waits beside it, where a network would scatter its own. */
function changesFor(rows: Named[], header: string, fields: Choices): Changes {
  if (rows.length >= 2) return { foods: tableOf(rows, header), "lone-food": "" };
  if (can(sceneOf(fields), "scattersFoods") || header !== "x,y")
    throw new Error("It takes two foods or more. Drag one to move it.");
  return { foods: "", "lone-food": `${rows[0]?.at ?? ""}` };
}

async function unlisted(fields: Choices, preview: Preview): Promise<Named[]> {
  if (!can(sceneOf(fields), "scattersFoods")) return pairsIn(fields.get("lone-food")).map(nameless);
  const { columns, rows, foods } = (await preview.settled()).plate.info;
  return foods.map(([x, y]) => nameless([+(x / columns).toFixed(3), +(y / rows).toFixed(3)]));
}

export async function foodsOf(fields: Choices, preview: Preview): Promise<Points> {
  const text = fields.get("foods");
  const inShares = (all: Named[]): Points => ({
    noun: "food",
    all,
    with: (index, to) => changesFor(spliced(all, index, to), "x,y", fields),
  });
  if (!text) return inShares(await unlisted(fields, preview));
  const [read, { info }] = [
    await (await openWorkshop()).foodReader(),
    (preview.shown ?? (await preview.settled())).plate,
  ];
  const grid: Size = { width: info.columns, height: info.rows };
  const { foods: all, degrees } = read(text, grid);
  if (!degrees) return inShares(all);
  const [header = "", ...lines] = rules.plainText("foods", text, sceneOf(fields)).split("\n");
  const places = pairsIn(lines.join(" ")).map((at, index) => ({ name: all[index]?.name ?? "", at }));
  return {
    noun: "food",
    all,
    with(index, to) {
      const place = to && (read(text, grid, to).degrees?.map((angle) => +angle.toFixed(4)) as Point);
      const changes = changesFor(spliced(places, index, place), header, fields);
      const [wanted, found] = [spliced(all, index, to), read(`${changes.foods}`, grid).foods];
      const hasSlid = wanted.some(({ at }, row) =>
        at.some((share, axis) => Math.abs(share - Number(found[row]?.at[axis])) > STILL),
      );
      if (hasSlid && fields.has("walls"))
        throw new Error("The map is fitted to its outermost places, so that would slide it off the walls.");
      return changes;
    },
  };
}

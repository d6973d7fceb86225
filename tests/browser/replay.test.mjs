/** Whatever has been done to a plate, the command makes the same picture from a PNG that keeps its sources. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { OPTIONS } from "../../www/engine/options/table.generated.ts";
import { applies, SCENES, wordsOf } from "../../www/engine/options/table.ts";
import { generator } from "../tooling/typing.mjs";
import { runs, suite } from "./harness.mjs";
import { replay } from "./native.mjs";
import { blobOf } from "./png.mjs";

const tools = suite();
const MASKS = ["5x3:f0f0ff8f8ff0f0f", "3x1:00f", "1x1:0", `65x2:${"f".padStart(33, "0").padEnd(130, "0")}`];
const TEXTS = {
  text: ["Hi", "Grow your own headline here"],
  image: MASKS,
  walls: MASKS,
  foods: ["0.1,0.2 0.9,0.3 0.5,0.9", "name;x;y\nMill;0,2;0,8\nFord;0,4;0,1"],
  avoid: ["0.1,0.2,0.5,0.2", "0,0,100%,30% 0.6,0.6,0.1,0.1", "none"],
  cap: ["8", "none", "2"],
  cell: ["2", "3.5"],
  preset: wordsOf("preset"),
  palette: wordsOf("palette"),
};

/** A history is a list of `[action, ...arguments]`. */
async function assertReplays(page, attributes, history) {
  await page.evaluate(
    async ([attributes, history]) => {
      window.a?.remove();
      window.a = mount({ ...attributes, paused: "" });
      const actions = {
        set: (name, text) => (text === null ? a.removeAttribute(name) : a.setAttribute(name, text)),
        resize: (width, height) => Object.assign(a.style, { width: `${width}px`, height: `${height}px` }),
        plant: (...where) => a.plant(...where),
        advance: (steps) => a.advance(steps),
        restart: (seed) => a.restart(seed),
      };
      for (const [action, ...values] of history) {
        await a.ready;
        actions[action](...values);
        if (action === "resize") await waitFrames(2);
      }
    },
    [attributes, history],
  );
  await assertSavedReplays(page, JSON.stringify([attributes, history]));
}

async function assertSavedReplays(page, story) {
  assert.deepEqual(replay(await blobOf(page, { keepSources: true })), { said: "", isSame: true }, story);
}

test("a hero whose headline has changed, under a pointer that comes and goes", async () => {
  const page = await tools.opened(`<slime-plate id="a" edition="7" avoid cursor="attract" style="width:500px">
    <h1 slot="over" id="b">Grown</h1></slime-plate>`);
  await page.mouse.move(100, 100, { steps: 8 });
  await page.evaluate(() => b.append(", not drawn"));
  await page.waitForFunction(() => a.info.avoid[0][2] > 0.4);
  await page.mouse.move(300, 150, { steps: 8 });
  await runs(page);
  await assertSavedReplays(page, "while the pointer is there");
  await page.mouse.move(900, 150);
  await runs(page);
  await assertSavedReplays(page, "after it has left");
});

test("words with a high cap, and a resize that only a later preset makes matter", async () => {
  const page = await tools.open("");
  await assertReplays(page, { text: "Hi", preset: "lace", cap: "8", grid: "180x120" }, []);
  await assertReplays(page, { style: "width:909px;height:510px" }, [
    ["resize", 910, 510],
    ["set", "preset", "silk"],
    ["advance", 10],
  ]);
});

test("any history of options, resizes and plants", async () => {
  const random = generator(Number(process.env.SEED ?? 1));
  const below = (count) => Math.floor(random() * count);
  const pick = (items) => items[below(items.length)];
  const page = await tools.open("");
  for (const scene of [...SCENES, ...SCENES, ...Array(10).fill("plate"), "pointer", "network"]) {
    const options = OPTIONS.filter(({ name }) => applies(name, scene));
    const named = options.filter(({ name }) => name in TEXTS);
    const numbers = options.filter(({ kind, effect }) => kind === "number" && effect === "live");
    const change = () => {
      const { name, range } = pick(pick([named, numbers]));
      const text = name in TEXTS ? pick(TEXTS[name]) : `${range[0] + random() * (range[1] - range[0])}`;
      return ["set", name, random() < 0.15 ? null : text];
    };
    const resize = () => ["resize", pick([200, 201, 202, 120 + below(200)]), pick([125, 125, 90 + below(150)])];
    const advance = () => ["advance", pick([1, 7, 30, 110])];
    const plant = () => ["plant", random(), random(), pick(["food", "salt"])];
    const rare = () => (random() < 0.3 ? ["restart", below(1000)] : advance());
    const makers = [change, change, change, resize, advance, advance, rare, ...(scene === "hyphae" ? [] : [plant])];
    const history = Array.from({ length: 14 }, () => pick(makers)());
    await assertReplays(page, { scene, warm: "20", style: "width:200px;height:125px" }, history);
  }
});

/** Renders the pictures in docs/pictures, or those whose names match: `npx tsx scripts/pictures.ts [pattern]`. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { SCENES, wordsOf } from "../www/engine/options/table.js";
import { launchChromium, need } from "./browsers.js";
import { run } from "./shell.js";

const DARK = ["bloom", "pointer", "morph", "hyphae", "maze", "plasmodium"];
const FORAGER = "--scene plasmodium --preset forager --theme dark";
const ABLATIONS = {
  "no-steering": "--turn 0",
  reversed: "--turn -34.4",
  "no-cap": "--cap none --steps 1200",
  "no-decay": "--decay 0 --steps 1200",
  "no-blur": "--blur 0",
  "no-wanderers": "--wander 0 --steps 30000",
};
const PICTURES = [
  ["edition", "--preset whirlpool --theme dark --size 1600"],
  ...["light", "dark"].map((theme) => [
    `editions-${theme}`,
    `--editions 1..48 --sheet --columns 6 --size 400 --theme ${theme}`,
  ]),
  ["plasmodium", `${FORAGER} --seed 3 --still --frame 1440x810 --size 1600`],
  [
    "finish-wet",
    `${FORAGER} --flow paths --grid 400x225 --seed 2 --foods 0.3,0.55,0.58,0.7,0.84,0.42 --zoom 14 --focus 0.32,0.56 --size 1400`,
  ],
  ["photo", "--photo tests/fixtures/photos/coffee.jpg --theme dark --size 1200x800"],
  ["staged-figure", "--scene staged --grid 128x128 --steps 100,200,300 --size 300 --sheet"],
  ...Object.entries(ABLATIONS),
  ...wordsOf("finish").map((name) => [`finish-${name}`, `--finish ${name} --seed 7 --grid 120x68 --size 720`]),
  ...SCENES.map((name) => [
    `scene-${name}`,
    `--scene ${name} --still --size 400${DARK.includes(name) ? " --theme dark" : ""}`,
  ]),
  ...wordsOf("preset").map((name) => [`preset-${name}`, `--preset ${name} --theme dark --steps 600 --size 280`]),
];

await need("chromium");
await run(["cargo", "build", "--release", "--quiet"]);
mkdirSync("docs/pictures", { recursive: true });
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1200, height: 600 }, reducedMotion: "reduce" });
const isWanted = (name = "") => name.match(process.argv[2] ?? "");

/** As WebP they weigh a tenth as much in the repository. */
async function keep(name: string, png: Buffer): Promise<void> {
  const webp = await page.evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return canvas.toDataURL("image/webp", 0.85).split(",")[1] ?? "";
  }, png.toString("base64"));
  writeFileSync(`docs/pictures/${name}.webp`, webp, "base64");
}

for (const [name = "", flags = ""] of PICTURES.filter(([name]) => isWanted(name))) {
  await run(["target/release/slime-plate", "render", ...flags.split(" "), "-o", "build/picture.png"]);
  await keep(name, readFileSync("build/picture.png"));
}
if (isWanted("hero")) {
  await page.goto(pathToFileURL("examples/hero.html").href);
  await page.evaluate('document.querySelector("slime-plate").ready');
  await keep("hero", await page.screenshot());
}
await browser.close();

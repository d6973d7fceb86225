/** Words whose computed colour is not the one that shows. These are judged by the screen's own pixels. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { suite } from "./harness.mjs";
import { pixelsOf } from "./native.mjs";

const { opened } = suite();

/** The paper's tone, and the contrast between it and the middle of a headline of solid blocks. */
async function seen(page) {
  const clip = await page.locator("h1").boundingBox();
  const pixels = pixelsOf(await page.screenshot({ clip: { ...clip, y: 20, height: clip.y + clip.height / 2 - 20 } }));
  const luminance = (at) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, share, i) => sum + share * (pixels.at(at + i) / 255) ** 2.2, 0.05);
  const [paper, ink] = [luminance(0), luminance(-4 * Math.round(clip.width / 4))];
  return { tone: paper < 0.2 ? "dark" : "light", contrast: Math.max(paper / ink, ink / paper) };
}

async function assertLegible(page, wanted) {
  let found = await seen(page);
  for (let tries = 0; tries < 8 && (found.tone !== wanted || found.contrast < 4.5); tries++) found = await seen(page);
  assert.ok(found.tone === wanted && found.contrast >= 4.5, `${JSON.stringify(found)}, on ${wanted} paper`);
}

const hero = (css, attributes, options) =>
  opened(
    `<style>h1{font:80px/1 monospace}${css}</style>
    <slime-plate paused warm="1" presence="0" ${attributes} style="width:400px"><h1 slot="over"><span>██</span></h1></slime-plate>`,
    options,
  );

const PALE = "background:linear-gradient(90deg,#fff,oklch(.93 .05 250));background-clip:text";
for (const [name, css] of [
  ["colour", `h1{${PALE};color:transparent}`],
  ["fill", `h1{${PALE};-webkit-text-fill-color:transparent}`],
])
  test(`a pale gradient that shows through a clear ${name} gets dark paper, or on a light one darker stops`, async () => {
    await assertLegible(await hero(css, ""), "dark");
    await assertLegible(await hero(css, 'theme="light"'), "light");
  });

test("words can be read in Chrome's automatic dark mode, which a page may opt out of", async () => {
  for (const [colorScheme, css, attributes, tone] of [
    ["dark", "", "", "dark"],
    ["dark", "", 'theme="light"', "light"],
    ["dark", ":root{color-scheme:only light}", "", "light"],
    ["light", ":root{color-scheme:light dark}", "", "dark"],
  ]) {
    const page = await hero(`h1{color:#111}${css}`, attributes, { colorScheme });
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await page.evaluate(() => waitFrames(10));
    await assertLegible(page, tone);
  }
});

/** The first page that someone writes, and other people's pages. */

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { html, rests, runs, site, suite } from "./harness.mjs";

const tools = suite();
const { open, opened, visit } = tools;
const FIRST_PAGE = readFileSync("README.md", "utf8").match(/```html\s([^`]+)/)[1];
const plate = (attributes = "") => `<slime-plate id="a" ${attributes}></slime-plate>`;

async function lives(frame) {
  await frame.waitForFunction(() => fired("ready") > 0);
  await runs(frame);
}

/** Makes a package's exports a global of the page. */
async function load(page, name, globalName) {
  const { outputFiles } = await esbuild.build({ entryPoints: [name], bundle: true, write: false, globalName });
  await page.addScriptTag({ content: outputFiles[0].text });
}

test("the README's first page and the site run from disk", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "slime-plate-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync("dist", folder, { recursive: true });
  writeFileSync(join(folder, "first.html"), FIRST_PAGE);
  const url = (file) => pathToFileURL(join(folder, file)).href;
  await lives(await visit(url("embed.html")));
  const studio = await visit(url("studio.html"));
  await studio.waitForSelector("#plate");
  await lives(studio);
  const page = await visit(url("first.html"));
  await lives(page);
  await page.evaluate(() => mount({ image: "kanto-sea.svg" }).ready);
  assert.match(await page.evaluate(() => errors().join()), /cannot read an image on disk/);
});

test("the studio's tag runs on another origin, and in a sandboxed iframe, as does the embed page", async (t) => {
  const other = await site();
  t.after(() => other.close());
  const studio = await visit("/studio.html");
  const copied = other.add(html(await studio.textContent("#code:not(:empty)"), ""));
  await studio.close();
  await lives(await visit(copied));
  for (const url of [copied, `${other.origin}/embed.html`]) {
    const page = await open(`<iframe sandbox="allow-scripts" src="${url}"></iframe>`, { head: "" });
    await lives(page.frames()[1]);
  }
});

test("as a classic script or a module it adds no globals, and needs no charset", async () => {
  const names = async (head) => {
    const page = await open(`<slime-plate paused></slime-plate>`, { head });
    await page.evaluate(() => allReady());
    return page.evaluate(() => Object.getOwnPropertyNames(window).filter((name) => name !== "wasmMemory"));
  };
  const bare = await names("");
  for (const type of ["", 'type="module"'])
    assert.deepEqual(await names(`<script ${type} src="/slime-plate.js"></script>`), bare);
  const bundle = readFileSync("dist/slime-plate.js");
  assert.ok(bundle.every((byte) => byte < 128));
  assert.match(`${bundle}`, /^(\/\*.*\s)+\(\([\w,]*\)=>\{"use strict";/);
});

test("named elements may hide any member of the document or of a form", async () => {
  const page = await open('<form id="b" role="button"></form><form id="c"></form>');
  const found = await page.evaluate(async () => {
    const [body, plates] = [document.body, [0, 1].map(() => document.createElement("slime-plate"))];
    const namesOf = (object, names = ["host"]) => {
      for (const name in object) names.push(name);
      return names;
    };
    const [ofForm, ofDocument] = [namesOf(b), namesOf(document)];
    for (const form of [b, c]) form.innerHTML = ofForm.map((name) => `<input type="hidden" name="${name}">`).join("");
    body.insertAdjacentHTML("beforeend", ofDocument.map((name) => `<form name="${name}"></form>`).join(""));
    for (const [index, form] of [b, c].entries()) {
      Object.assign(plates[index], { text: "Hi", style: "width:200px" });
      await Node.prototype.appendChild.call(form, plates[index]).ready;
    }
    const { step } = plates[1].info;
    while (plates[1].info.step === step) await waitFrames(1);
    return [errors(), plates.map((plate) => plate.shadowRoot.querySelectorAll("button").length)];
  });
  assert.deepEqual(found, [[], [0, 3]]);
});

test("a CSS reset leaves the layout as it was, and the page can still size and hide a plate", async () => {
  const boxes = async (reset) => {
    const styles = ["", "height:120px", "width:50%", "width:200px;aspect-ratio:1"];
    const plates = styles.map((style) => `<slime-plate paused style="${style}"></slime-plate>`).join("");
    const page = await opened(`<style>${reset}</style><div style="display:block;width:640px">${plates}</div>`);
    const found = await page.$$eval("slime-plate", (plates) =>
      plates.map((plate) => [canvasOf(plate).getBoundingClientRect().toJSON(), plate.info.columns]),
    );
    await page.addStyleTag({ content: "div slime-plate{display:none}" });
    assert.equal(await page.locator("canvas").first().isVisible(), false);
    return found;
  };
  const plain = await boxes("");
  for (const reset of ["slime-plate,::before{all:unset}", "div *{all:unset;display:block}", "div *{all:initial}"])
    assert.deepEqual(await boxes(reset), plain, reset);
});

test("a visitor's Pause outlasts a DOM morph, until they or the page play", async () => {
  const page = await opened(plate());
  await load(page, "idiomorph", "library");
  const morph = () => page.evaluate((markup) => void library.Idiomorph.morph(a, markup), plate('label="New"'));
  for (const play of [() => page.getByRole("button", { name: "Play" }).click(), () => page.evaluate(() => a.play())]) {
    await page.getByRole("button", { name: "Pause" }).click();
    await morph();
    await rests(page);
    await play();
    await morph();
    await runs(page);
  }
});

test("in Preact a removed prop takes its option away, and false clears a switch", async () => {
  const page = await open('<div id="b"></div>');
  await load(page, "preact", "preact");
  const render = (props) =>
    page.evaluate((props) => {
      preact.render(preact.h("slime-plate", { id: "a", ...props }), b);
      return a.ready.then(() => [a.getAttributeNames(), errors()]);
    }, props);
  await render({ paused: true, seed: 4, preset: "lace", grid: "80x45", theme: "dark" });
  assert.deepEqual(await render({ paused: false }), [["id"], []]);
  await runs(page);
  for (const value of [true, false]) {
    await render({ paused: value, still: value, avoid: value, rest: value && "5s" });
    assert.deepEqual(await render({}), [["id"], []]);
  }
  await runs(page);
});

test("after a click or a drag on the picture, Space scrolls the page", async () => {
  for (const attributes of ["", 'controls="pause"', 'scene="pointer"']) {
    const page = await opened(`${plate(attributes)}<div style="height:400vh"></div>`);
    await page.click("#a");
    await page.mouse.down();
    await page.mouse.move(500, 650, { steps: 2 });
    await page.mouse.up();
    assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
    await page.click("#a");
    await page.keyboard.press("Space");
    await page.waitForFunction(() => scrollY > 100);
  }
});

test("moved into another window, it runs by that window's frames, observers and fonts", async () => {
  const page = await opened(plate('text="illicit" style="font-family:Theirs,serif;width:360px;height:200px"'));
  await page.evaluate(async () => {
    window.moved = a;
    window.other = window.open("", "", "width=500,height=400");
    other.document.fonts.add(await new other.FontFace("Theirs", MONOSPACE).load());
    window.maskBefore = await maskOf(moved);
    window.requestAnimationFrame = () => {};
    Object.defineProperty(document, "hidden", { value: true });
    other.document.body.append(moved);
  });
  const until = (check) => page.waitForFunction(check, null, { polling: 20 });
  await until(() => moved.info.step > 200);
  assert.ok(await page.evaluate(async () => (await maskOf(moved)) !== maskBefore));
  await page.evaluate(() => {
    window.columns = moved.info.columns;
    moved.style.width = "150px";
  });
  await until(() => moved.info.columns !== columns);
});

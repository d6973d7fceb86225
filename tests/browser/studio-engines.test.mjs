/** In each engine, a studio's PNG leaves its photograph out, and is made again from that file. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inEachEngine } from "./engines.mjs";
import { pixelsOf, replay } from "./native.mjs";
import { textsOf } from "./png.mjs";

const CAT = "tests/fixtures/photos/chelsea.jpg";

/** Runs in the page. Gives a print, and that of the design which the print and the photograph open. */
async function saveAndReopen(url) {
  const find = (selector) => document.querySelector(selector);
  const until = async (check) => {
    while (!check()) await new Promise((resolve) => setTimeout(resolve, 50));
  };
  const drop = async (file, isTaken) => {
    // Not every engine lets a script fill a drag.
    dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files: [file] } }));
    await until(() => isTaken() && find("#stage").ariaBusy === "false");
  };
  find("#paper-size").add(new Option("Small", "100x100", true, true));
  const print = async () => {
    const href = await new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(this.href);
      };
      find("[data-save=print]").click();
    });
    return (await fetch(href)).blob();
  };
  const photo = new File([await (await fetch(url)).blob()], "cat.jpg", { type: "image/jpeg" });
  await until(() => find("#plate"));
  await drop(photo, () => find("#plate").photo);
  const first = await print();
  await drop(new File([first], "print.png"), () => !find("#awaiting").hidden && !find("#plate").photo);
  await drop(photo, () => find("#plate").photo);
  const base64 = async (blob) => btoa(Array.from(await blob.bytes(), (byte) => String.fromCharCode(byte)).join(""));
  return Promise.all([first, await print()].map(base64));
}

inEachEngine((engine) => {
  test("a cropped photograph's PNG is made again from its file, by the command and the studio", async () => {
    const url = engine.server.add(readFileSync(CAT), { "Content-Type": "image/jpeg" });
    await engine.goto(`${engine.server.origin}/studio.html#v=1&frame=200x600&finish=soft&step=0&warm=20`);
    const prints = await engine.run(`() => (${saveAndReopen})("${url}")`);
    const [first, second] = prints.map((print) => Buffer.from(print, "base64"));
    assert.match(textsOf(first), /^photo=digest /m);
    assert.deepEqual(replay(first, "--photo", CAT), { said: "", isSame: true });
    assert.ok(pixelsOf(second).equals(pixelsOf(first)));
  });
});

/** Images that code gives as objects, and images that come faster than they are read. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEachEngine } from "./engines.mjs";

/** Runs in the page. */
function helpers() {
  /** A black bar on white, at this share of the width. */
  window.bar = (share, canvas = Object.assign(document.createElement("canvas"), { width: 200, height: 100 })) => {
    const context = canvas.getContext("2d");
    Object.assign(context, { fillStyle: "#fff" }).fillRect(0, 0, canvas.width, canvas.height);
    const { width, height } = canvas;
    Object.assign(context, { fillStyle: "#000" }).fillRect((share - 0.1) * width, height / 5, width / 5, height / 2);
    return canvas;
  };
  window.grownFrom = async (option, value, more) => {
    const plate = mount({ grid: "80x40", warm: 20, paused: "", ...more });
    await Object.assign(plate, { [option]: value }).ready;
    const found = digest(plate.trail());
    plate.remove();
    return found;
  };
}

inEachEngine((engine) => {
  const open = (body = "") => engine.open(body, `(${helpers})()`);

  test("image, photo and walls take what createImageBitmap takes, as it is at that moment", async () => {
    await open();
    const [found, errors] = await engine.run(async () => {
      const url = bar(0.3).toDataURL();
      const found = [];
      for (const [option, more] of [["image"], ["photo"], ["walls", { scene: "network" }]]) {
        const wanted = await grownFrom(option, url, more);
        const reused = bar(0.3);
        const fromReused = grownFrom(option, reused, more);
        bar(0.7, reused);
        found.push((await fromReused) === wanted, (await grownFrom(option, reused, more)) !== wanted);
      }
      const wanted = await grownFrom("image", url);
      for (const make of [
        () => createImageBitmap(bar(0.3)),
        () => bar(0.3).getContext("2d").getImageData(0, 0, 200, 100),
        () => new Promise((resolve) => bar(0.3).toBlob(resolve)),
        () => Object.assign(new Image(), { src: url }),
        () => new URL(url),
      ])
        found.push((await grownFrom("image", await make())) === wanted);
      return [found, errors()];
    });
    assert.deepEqual([found, errors], [Array(11).fill(true), []]);
  });

  test("an attribute or null takes an object's place, and one that has no picture is refused", async () => {
    await open('<slime-plate id="a" grid="80x40" warm="20" still></slime-plate>');
    const [pictures, errors] = await engine.run(async () => {
      const pictures = [];
      for (const change of [
        () => {},
        () => (a.image = bar(0.3)),
        () => a.setAttribute("image", bar(0.7).toDataURL()),
        () => (a.image = bar(0.3)),
        () => (a.image = null),
        () => (a.image = document.createElement("video")),
      ]) {
        change();
        await a.ready;
        pictures.push(digest(a.trail()));
      }
      return [pictures.map((picture) => pictures.indexOf(picture)), errors()];
    });
    assert.deepEqual(pictures, [0, 1, 2, 1, 0, 0]);
    assert.match(`${errors}`, /^image="\[object HTMLVideoElement\]": /);
  });

  for (const [name, as] of Object.entries({ objects: (canvas) => canvas, URLs: (canvas) => canvas.toDataURL() }))
    test(`of ${name} that come faster than they are read, some land meanwhile and the last wins`, async () => {
      await open('<slime-plate id="a" grid="80x40" warm="20"></slime-plate>');
      await engine.run(`() => { window.as = ${as} }`);
      const found = await engine.run(async () => {
        const images = [0.2, 0.3, 0.4, 0.5, 0.6].map((share) => as(bar(share)));
        // One comes in every task, which is faster than any machine reads them.
        const { port1, port2 } = new MessageChannel();
        let count = 0;
        port1.onmessage = () => {
          a.image = images[count++ % 5];
          port2.postMessage(0);
        };
        port1.onmessage();
        const timeUp = new Promise((resolve) => setTimeout(resolve, 15_000, "none landed"));
        const meanwhile = await Promise.race([a.ready.then(() => "opened"), timeUp]);
        port1.onmessage = null;
        await Object.assign(a, { image: as(bar(0.8)), still: true }).ready;
        return [meanwhile, digest(a.trail()) === (await grownFrom("image", as(bar(0.8)), { still: "" })), errors()];
      });
      assert.deepEqual(found, ["opened", true, []]);
    });
});

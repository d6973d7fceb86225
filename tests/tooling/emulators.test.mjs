/** In the DOM emulators of people's own unit tests, the element is inert and quiet. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Window } from "happy-dom";
import { JSDOM, VirtualConsole } from "jsdom";

const EMULATORS = {
  jsdom: (console) =>
    new JSDOM("", { runScripts: "outside-only", virtualConsole: new VirtualConsole().sendTo(console) }).window,
  "happy-dom": (console) => new Window({ console }),
};

for (const [name, makeWindow] of Object.entries(EMULATORS)) {
  test(`under ${name} it reflects its options, and neither throws nor logs`, async () => {
    const noise = [];
    const window = makeWindow(new Proxy({}, { get: () => (message) => noise.push(message) }));
    window.eval(readFileSync("dist/slime-plate.js", "utf8"));
    window.document.body.innerHTML = '<slime-plate seed="7" text="Hi">Fallback</slime-plate>';
    const plate = window.document.querySelector("slime-plate");
    plate.addEventListener("error", (event) => noise.push(event.message));
    plate.pause();
    plate.restart();
    plate.advance(3);
    await plate.ready;
    await assert.rejects(plate.toBlob(), /needs a browser/);
    assert.deepEqual([plate.seed, plate.paused, plate.info.step, plate.trail().length], [7, true, 0, 0]);
    plate.remove();
    await new Promise(setImmediate);
    assert.deepEqual(noise, []);
  });
}

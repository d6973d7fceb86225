/** What moves a plate between threads, and that nobody can tell which it is on. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEachEngine } from "./engines.mjs";
import { SPY } from "./harness.mjs";

const plate = (attributes = "", children = "") =>
  `<slime-plate id="a" style="width:320px" ${attributes}>${children}</slime-plate>`;

inEachEngine((engine) => {
  const open = (body) => engine.open(body, SPY);
  const openToCopy = (body) => engine.openToCopy(body, SPY);

  test("thread moves a plate both ways, with the same picture, PNG and recipe", async () => {
    for (const finish of ["soft", "threads"]) {
      await openToCopy(plate(`finish="${finish}"`));
      const states = await engine.run(async () => {
        await a.ready;
        a.plant(0.5, 0.5);
        await stepsOn(a);
        a.pause();
        const states = [];
        for (const thread of [null, "page", "auto", "page"]) {
          await Object.assign(a, { thread }).ready;
          states.push({ ...a.info, picture: digest(pixels(a)), png: await pngOf(a), readies: fired("ready") });
        }
        return states;
      });
      const expected = ["worker", "page", "worker", "page"].map((thread) => ({ ...states[0], thread }));
      assert.deepEqual(states, expected, finish);
    }
  });

  test("a plate that starts on the page saves the same file, and starts no worker", async () => {
    await open("");
    const [started, onPage, inWorker] = await engine.run(async () => {
      const saved = (thread) => pngOf(mount({ thread, edition: 3, paused: "", style: "width:200px" }));
      const onPage = await saved("page");
      return [workers.length, onPage, await saved("auto")];
    });
    assert.deepEqual([started, inWorker], [0, onPage]);
  });

  test("trail, agents, advance and canvas move a plate for good, at its step, and nothing else does", async () => {
    await open("");
    const found = await engine.run(async () => {
      const acts = {
        info: (plate) => plate.info,
        options: (plate) => Object.assign(plate, { turn: 20, finish: "ink", grid: "50x40" }).ready,
        plant: (plate) => plate.plant(0.5, 0.5),
        pause: (plate) => plate.pause(),
        restart: (plate) => plate.restart(),
        listening: (plate) => new Promise((resolve) => plate.addEventListener("draw", resolve)),
        toBlob: (plate) => plate.toBlob(),
        trail: (plate) => plate.trail(),
        agents: (plate) => plate.agents(),
        advance: (plate) => plate.advance(0),
        canvas: (plate) => plate.canvas,
      };
      const moved = [];
      for (const [name, act] of Object.entries(acts)) {
        const plate = mount({ grid: "60x40", style: "width:120px" });
        await plate.ready;
        await stepsOn(plate);
        const [{ step }, done] = [plate.info, act(plate)];
        const skipped = plate.info.step - step;
        await done;
        await Object.assign(plate, { thread: "auto" }).ready;
        if (plate.info.thread === "page") moved.push(`${name} ${skipped}`);
        plate.remove();
      }
      return [moved, errors()];
    });
    assert.deepEqual(found, [["trail 0", "agents 0", "advance 0", "canvas 0"], []]);
  });

  test("info is right straight after a change", async () => {
    await open("");
    const pairs = await engine.run(async () => {
      const plant = (plate) => plate.plant(0.25, 0.75);
      const set = (options) => (plate) => Object.assign(plate, options);
      const resize = set({ cell: 6 });
      const cases = [
        [{}, 0, set({ grid: "50x30" })],
        [{}, 0, set({ scene: "maze" })],
        [{}, 0, set({ density: 0.5, palette: "moss", avoid: "0.1,0.1,0.2,0.2" })],
        [{}, 0, (plate) => plate.restart(9)],
        [{}, 10, plant],
        [{}, 10, resize],
        // By then the first plant has gone.
        ...[set({ palette: "moss" }), plant, resize].map((change) => [{}, 320, change]),
        ...["hyphae", "age", "pointer", "network"].map((scene) => [{ scene }, 40, set({ theme: "dark" })]),
        ...["age", "pointer", "network"].map((scene) => [{ scene }, 40, plant]),
        ...["hyphae", "age", "pointer", "network"].map((scene) => [{ scene }, 40, resize]),
      ];
      const pairs = [];
      for (const [options, steps, change] of cases) {
        const plate = mount({ ...options, speed: 8, style: "width:200px" });
        await plate.ready;
        if (!options.scene) plate.plant(0.5, 0.5);
        await stepsOn(plate, steps);
        plate.pause();
        await plate.ready;
        await until(() => workers.every(({ unanswered }) => unanswered === 0));
        change(plate);
        const early = plate.info;
        plate.trail();
        pairs.push([early, { ...plate.info, thread: "worker" }, `${JSON.stringify(options)} ${steps} ${change}`]);
        plate.remove();
      }
      return pairs;
    });
    for (const [early, truth, name] of pairs) assert.deepEqual(early, truth, name);
  });

  test("after plant or restart, ready waits for the picture that the page's thread gives", async () => {
    await openToCopy("");
    const [inWorker, onPage] = await engine.run(async () => {
      const pictures = async (thread) => {
        const plate = mount({ thread, scene: "pointer", paused: "", style: "width:200px" });
        const pictures = [];
        for (const act of [() => {}, () => plate.plant(0.5, 0.5), () => plate.restart(4)]) {
          act();
          await plate.ready;
          pictures.push(digest(pixels(plate)));
        }
        return pictures;
      };
      return [await pictures("auto"), await pictures("page")];
    });
    assert.deepEqual([inWorker, new Set(inWorker).size], [onPage, 3]);
  });

  const CHANGES = {
    "a move to the page and back": async () => {
      for (const thread of ["page", "auto", "page", "auto"]) await Object.assign(a, { thread }).ready;
    },
    "canvas being read": () => a.canvas,
    "paper that turns transparent": () => {
      a.style.setProperty("--plate-paper", "transparent");
      return a.ready;
    },
    "a remount": async () => {
      a.remove();
      await until(() => a.info.step === 0);
      await document.body.appendChild(a).ready;
    },
    // Firefox drops the picture with the worker, and the plate comes back as a new one does.
    ...(engine.name !== "Firefox" && {
      "a remount after the worker has ended": async () => {
        a.remove();
        await until(() => workers[0].hasEnded);
        await document.body.appendChild(a).ready;
      },
    }),
    "the death of the worker": () => {
      workers[0].dispatchEvent(new Event("error"));
      return a.ready;
    },
  };
  for (const [name, change] of Object.entries(CHANGES))
    test(`no frame is blank through ${name}`, async () => {
      for (const attributes of ["", 'finish="relief" paused']) {
        await openToCopy(plate(attributes));
        await engine.run(`() => { window.change = ${change} }`);
        const blanks = await engine.run(async () => {
          window.a = document.querySelector("#a");
          await a.ready;
          let [blanks, isOver] = [0, false];
          const look = () => {
            if (a.isConnected) blanks += canvasOf(a).hidden || new Set(new Uint32Array(pixels(a).buffer)).size < 20;
            return isOver;
          };
          const watched = until(look);
          await change();
          await waitFrames(5);
          isOver = true;
          await watched;
          return blanks;
        });
        assert.equal(blanks, 0, attributes);
      }
    });

  test("canvas is painted afresh, and not copied from a worker's, also after another member has moved the plate", async () => {
    await openToCopy("");
    const found = await engine.run(async () => {
      const found = [];
      for (const first of [() => {}, (plate) => plate.trail()]) {
        const plate = mount({ paused: "", finish: "ink", style: "width:200px" });
        await plate.ready;
        const [before, { prototype }] = [digest(pixels(plate)), CanvasRenderingContext2D];
        const { drawImage } = prototype;
        prototype.drawImage = () => found.push("copied");
        first(plate);
        found.push(plate.canvas === canvasOf(plate) && digest(pixels(plate)) === before);
        prototype.drawImage = drawImage;
      }
      return found;
    });
    assert.deepEqual(found, [true, true]);
  });

  test("a poster stays until the canvas has a picture", async () => {
    await openToCopy("");
    const found = await engine.run(async () => {
      const found = [];
      for (const finish of ["soft", "ink", "soft", "threads"]) {
        const plate = mount({ finish, paused: "", style: "width:320px" });
        plate.innerHTML = '<img alt="">';
        await new Promise((resolve) => plate.addEventListener("draw", resolve));
        found.push(!canvasOf(plate).hidden && new Set(new Uint32Array(pixels(plate).buffer)).size > 20);
        plate.remove();
      }
      return found;
    });
    assert.deepEqual(found, [true, true, true, true]);
  });

  test("printing has the exact picture at once, and the plate then goes back to its worker", async () => {
    await openToCopy(plate('finish="threads"'));
    const found = await engine.run(async () => {
      await a.ready;
      await stepsOn(a);
      dispatchEvent(new Event("beforeprint"));
      const [printed, { thread }] = [digest(pixels(a)), a.info];
      dispatchEvent(new Event("afterprint"));
      a.pause();
      await a.ready;
      return [thread, a.info.thread, printed === digest(pixels(a))];
    });
    assert.deepEqual(found, ["page", "worker", true]);
  });

  test("the plates of the gallery, the studio and the embed page stay in workers", async () => {
    for (const page of ["index.html", "studio.html", "embed.html?cycle=presets&hold=1"]) {
      await engine.goto(`${engine.server.origin}/${page}`);
      const threads = await engine.run(async () => {
        const grown = () => [...document.querySelectorAll("slime-plate")].filter((plate) => plate.info?.step > 0);
        while (grown().length === 0) await new Promise(requestAnimationFrame);
        await grown()[0].ready;
        for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
        return [...new Set(grown().map((plate) => plate.info.thread))];
      });
      assert.deepEqual(threads, ["worker"], page);
    }
  });
});

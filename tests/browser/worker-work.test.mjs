/** How much a worker is asked to do, and what becomes of its plates when it is slow or dies. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEachEngine } from "./engines.mjs";
import { SPY } from "./harness.mjs";

inEachEngine((engine) => {
  const plate = (attributes = "") =>
    `<slime-plate id="a" grid="80x45" style="width:320px" ${attributes}></slime-plate>`;
  const open = (attributes, more = "") => engine.open(plate(attributes) + more, SPY);
  const openToCopy = (attributes) => engine.openToCopy(plate(attributes), SPY);

  test("each draw is one putImageData, in the worker", async () => {
    for (const finish of ["soft", "threads"]) {
      await open(`finish="${finish}"`);
      const [draws, inWorker, onPage] = await engine.run(async () => {
        await until(() => fired("draw") > 10);
        a.pause();
        await a.ready;
        await until(() => workers[0].unanswered === 0);
        return [fired("draw"), await workers[0].run(() => blits), counts.blits];
      });
      assert.deepEqual([inWorker, onPage], [draws, 0], finish);
    }
  });

  test("the cursor reaches the worker within two frames, ahead of the steps that it bends", async () => {
    await open('cursor="attract" fps="5"');
    const types = await engine.run(async () => {
      await a.ready;
      dispatchEvent(new PointerEvent("pointermove", { clientX: 50, clientY: 50 }));
      await stepsOn(a, 20);
      const [worker] = workers;
      // A turn that is in flight is the worker's slowness, and not the page's.
      const frame = async () => {
        await waitFrames(1);
        while (worker.unanswered > 0) await worker.run(() => 0);
      };
      await frame();
      worker.sent.length = 0;
      dispatchEvent(new PointerEvent("pointermove", { clientX: 100, clientY: 100 }));
      await frame();
      await frame();
      const commands = worker.sent.flatMap(({ turn }) => turn.commands);
      const at = commands.findIndex(({ pointer }) => pointer?.[3] === 1);
      return commands.slice(at, at + 2).map(({ type }) => type);
    });
    assert.deepEqual(types, ["point", "advance"]);
  });

  test("the page asks for no frames for a plate at 30 draws, but does at 60 or under the cursor", async () => {
    await open('cursor="attract"');
    const found = await engine.run(async () => {
      const point = () => dispatchEvent(new PointerEvent("pointermove", { clientX: 50, clientY: 50 }));
      const found = [];
      for (const change of [() => a.ready, () => a.setAttribute("fps", 30), point]) {
        await change();
        await stepsOn(a, 30);
        const { frameRequests } = counts;
        await stepsOn(a, 30);
        found.push(counts.frameRequests === frameRequests);
      }
      return found;
    });
    assert.deepEqual(found, [false, true, false]);
  });

  test("quick steps go with the next picture, and not in messages of their own", async () => {
    await open('fps="20"');
    const [turns, pictures] = await engine.run(async () => {
      await a.ready;
      await stepsOn(a, 60);
      const { sent } = workers[0];
      sent.length = 0;
      await until(() => sent.length >= 30);
      return [sent.length, sent.filter(({ turn }) => turn.order).length];
    });
    assert.ok(pictures > 0.6 * turns, `${pictures} of ${turns}`);
  });

  test("a change or a stroke in every frame earns no more pictures than steps do", async () => {
    await open('finish="ink" fps="5"');
    const extras = await engine.run(async () => {
      await a.ready;
      await workers[0].run(() => (stall = 40));
      const extras = [];
      for (const change of [() => (a.palette = a.palette === "ember" ? "moss" : "ember"), () => a.stroke([[0, 0]])]) {
        const [start, before] = [performance.now(), fired("draw")];
        for (; fired("draw") < before + 16; await waitFrames(1)) change();
        extras.push(16 - (5 * (performance.now() - start)) / 1000);
      }
      return extras;
    });
    // A plate saves up a draw and a half, and the first frame began before the clock was read.
    assert.ok(Math.max(...extras) < 3, `${extras} more than its fps allows`);
  });

  test("nothing piles up behind a slow worker, and the last change is not lost", async () => {
    await openToCopy('cursor="attract"');
    const found = await engine.run(async () => {
      await a.ready;
      const [worker] = workers;
      await worker.run(() => {
        stall = 150;
      });
      for (let frame = 0; frame < 60; frame++) {
        a.palette = frame % 2 ? "moss" : "gold";
        dispatchEvent(new PointerEvent("pointermove", { clientX: 20 + frame, clientY: 100 }));
        await waitFrames(1);
      }
      a.pause();
      await a.ready;
      const [shown, { thread }] = [digest(pixels(a)), a.info];
      a.advance(0);
      return [worker.mostUnanswered, thread, shown === digest(pixels(a))];
    });
    assert.deepEqual(found, [1, "worker", true]);
  });

  test("off screen, hidden or paused, a worker is sent nothing and wakes for nothing", async () => {
    await open('finish="ink"', '<div style="height:400vh"></div>');
    const found = await engine.run(async () => {
      const hide = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      };
      const ways = [(isOn) => scrollTo(0, isOn ? 2000 : 0), hide, (paused) => Object.assign(a, { paused }).ready];
      await a.ready;
      const [[worker], found] = [workers, []];
      const work = async () => worker.sent.length + (await worker.run(() => blits + callbacks));
      for (const rest of ways) {
        await stepsOn(a);
        await rest(true);
        await waitFrames(5);
        await until(() => worker.unanswered === 0);
        const before = await work();
        await waitFrames(15);
        found.push((await work()) - before);
        await rest(false);
      }
      return found;
    });
    assert.deepEqual(found, [0, 0, 0]);
  });

  test("a worker ends with its last plate, but not before that plate's PNG, and the next plate has a new one", async () => {
    await open("paused");
    const found = await engine.run(async () => {
      const [plate, expected] = [a, await pngOf(a, { width: 900 })];
      const pending = pngOf(plate, { width: 900 });
      plate.remove();
      const found = [(await pending) === expected];
      for (let time = 0; time < 3; time++) {
        await until(() => workers.every(({ hasEnded }) => hasEnded));
        await document.body.appendChild(plate).ready;
        found.push(plate.info.thread);
        plate.remove();
      }
      return [...found, workers.length];
    });
    assert.deepEqual(found, [true, "worker", "worker", "worker", 4]);
  });

  test("plates that come and go leave the worker's memory flat", async () => {
    await open("paused");
    const sizes = await engine.run(async () => {
      const churn = async () => {
        for (let time = 0; time < 25; time++) {
          const plate = mount({ grid: "300x200", warm: 1, paused: "" });
          await plate.ready;
          plate.remove();
        }
        return workers[0].run(() => wasmMemory.buffer.byteLength);
      };
      Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
      return [await churn(), await churn(), await churn(), await churn()];
    });
    // Under load the peak can rise once, and then stay. A leak would raise it in every round.
    assert.ok(new Set(sizes).size <= 2, `${sizes}`);
  });

  test("a plate keeps drawing after the worker's memory grows", async () => {
    await openToCopy();
    const found = await engine.run(async () => {
      await a.ready;
      await workers[0].run(() => wasmMemory.grow(100));
      await redraws(a);
      return [a.info.thread, errors()];
    });
    assert.deepEqual(found, ["worker", []]);
  });

  const DEATHS = {
    "is stopped from outside": () => workers[0].terminate(),
    throws: () =>
      workers[0].run(() => {
        self.onmessage = () => {
          throw new Error("A fault");
        };
      }),
  };
  for (const [dies, kill] of Object.entries(DEATHS))
    test(`when a worker ${dies}, the page takes the colony and finishes a pending PNG, with no error`, async () => {
      await openToCopy('finish="threads"');
      await engine.run(`() => { window.kill = ${kill} }`);
      const found = await engine.run(async () => {
        let faults = 0;
        addEventListener("error", () => faults++);
        await a.ready;
        a.plant(0.3, 0.6);
        await stepsOn(a, 20);
        a.pause();
        const [expected, { step }] = [await pngOf(a, { width: 200 }), a.info];
        await kill();
        const isRight = (await pngOf(a, { width: 200 })) === expected;
        const after = [a.info.thread, a.info.step - step];
        await a.ready;
        const picture = digest(pixels(a));
        a.play();
        await until(() => digest(pixels(a)) !== picture);
        return [isRight, ...after, faults, errors(), fired("ready"), fired("restart")];
      });
      assert.deepEqual(found, [true, "page", 0, 0, [], 1, 0]);
    });

  test("a worker that has failed outlasts the move, so that its picture does, and is then stopped", async () => {
    await open("paused");
    const found = await engine.run(async () => {
      await a.ready;
      const [worker] = workers;
      worker.dispatchEvent(new Event("error"));
      const atOnce = [a.info.thread, worker.hasEnded];
      await mount({ grid: "40x30" }).ready;
      await until(() => worker.hasEnded);
      return [...atOnce, workers.map(({ hasEnded }) => hasEnded)];
    });
    assert.deepEqual(found, ["page", false, [true, false]]);
  });

  test("a worker that is long over a PNG is not taken for dead", async () => {
    await open("paused");
    const found = await engine.run(async () => {
      await a.ready;
      // The PNG is held up until the worker has shown three signs of life.
      await workers[0].run(() => {
        const { read } = ReadableStreamDefaultReader.prototype;
        const gate = new Promise((resolve) => Object.assign(self, { release: resolve }));
        ReadableStreamDefaultReader.prototype.read = function () {
          return gate.then(() => read.call(this));
        };
      });
      let signs = 0;
      workers[0].addEventListener("message", ({ data }) => {
        if (data.type === "alive" && ++signs === 3) workers[0].run(() => release());
      });
      await a.toBlob();
      return [signs >= 3, a.info.thread];
    });
    assert.deepEqual(found, [true, "worker"]);
  });

  test("a worker gives signs of life within one long stroke, and one long transition", async () => {
    await open('brush-size="200" transition="1s"');
    const found = await engine.run(async () => {
      await a.ready;
      await stepsOn(a);
      // By this clock all work is long.
      await workers[0].run(() => {
        let now = performance.now();
        performance.now = () => (now += 1000);
        // The page would slow down for what the worker says that it has spent.
        const post = postMessage;
        self.postMessage = (reply, options) => {
          if (reply.report) Object.assign(reply.report, { cost: 0, stepCost: 0.1 });
          post(reply, options);
        };
      });
      let signs = 0;
      workers[0].addEventListener("message", ({ data }) => data.type === "alive" && signs++);
      const { step } = Object.assign(a, { grid: "90x50" }).info;
      await until(() => a.info.step > step + 2);
      await Object.assign(a, { paused: true }).ready;
      // The new colony hurries through ten steps in each of the plate's.
      const inTransition = signs >= 10 * Math.min(16, a.info.step - step);
      signs = 0;
      a.stroke(Array.from({ length: 200 }, (_, at) => [at / 200, 0.5]));
      await a.ready;
      return [inTransition, signs >= 199, a.info.thread];
    });
    assert.deepEqual(found, [true, true, "worker"]);
  });

  test("a panic in a worker is reported for that plate alone, and the others carry on there", async () => {
    await openToCopy();
    const found = await engine.run(async () => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
      await a.ready;
      // With the address space used up, a large plate's allocation panics.
      await workers[0].run(() => wasmMemory.grow(65_500 - wasmMemory.buffer.byteLength / 65_536));
      const message = await mount({ grid: "3000x3000" }).ready.catch((error) => error.message);
      await redraws(a);
      return [/^The plate stopped/.test(message), errors().length, a.info.thread];
    });
    assert.deepEqual(found, [true, 1, "worker"]);
  });
});

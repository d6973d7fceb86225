/** Random commands, resizes, removals and moves end on the trail that the core gives. SEED=2 gives other ones. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEachEngine } from "./engines.mjs";
import { SPY } from "./harness.mjs";

const SEED = Number(process.env.SEED ?? 1);

/** The core follows the plate: before each change it is brought to the step that the plate says it is at. */
async function play(seed, hasTransitions) {
  const { createPlate } = await import(`${origin}/core.js`);
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  for (let turn = 0; turn < 5; turn++) random();
  const given = hasTransitions
    ? { scene: "plate", warm: 20, cell: 3, transition: 0.4 }
    : { scene: pick("plate", "plate", "pointer", "territory", "bloom"), warm: 20 };
  const options = { ...given, frame: "160x100" };
  const plate = mount({ ...given, speed: 3, style: "width:160px;height:100px" });
  await plate.ready;
  // Until it has been seen to be in view, a plate skips its transitions.
  if (hasTransitions) await stepsOn(plate, 1);
  const core = await createPlate(options);
  const catchUp = () => core.advance(plate.info.step - core.info.step);
  const set = (changes) => {
    Object.assign(options, changes);
    core.set(changes);
  };
  const acts = {
    wait: () => waitFrames(pick(1, 2, 6)),
    plant() {
      const what = [pick(0.25, 0.5, 0.75), pick(0.125, 0.625), pick("food", "salt")];
      for (const each of [plate, core]) each.plant(...what);
    },
    stroke() {
      const what = [[0, 1].map((end) => [end, pick(0.25, 0.5, 0.75)]), pick("food", "salt", "wall", "erase")];
      for (const each of [plate, core]) each.stroke(...what);
    },
    set() {
      const rules = [{ turn: pick(10, 40) }, { density: pick(0.1, 0.3) }, { finish: pick("soft", "threads") }];
      const looks = [
        { edition: pick("4", "12", "19") },
        { scene: pick("plate", "plasmodium") },
        { toward: pick("edition=7", "palette=ember"), mix: pick(0, 0.5, 1) },
      ];
      const changes = pick(...(hasTransitions ? looks : rules));
      Object.assign(plate, changes);
      set(changes);
    },
    pause: () => Object.assign(plate, { paused: !plate.paused }),
    move: () => Object.assign(plate, { thread: plate.info.thread === "page" ? "auto" : "page" }),
    reparent: () => document.body.append(plate),
    resize() {
      const [width, height] = [pick(140, 160, 220), pick(100, 130)];
      Object.assign(plate.style, { width: `${width}px`, height: `${height}px` });
      // Reading it takes the new size at once, and so at a known step.
      plate.ready;
      set({ frame: `${width}x${height}` });
    },
    async reseed() {
      plate.seed = (options.seed ?? 1) + 1;
      set({ seed: plate.seed });
      await plate.ready;
    },
    async remove() {
      plate.remove();
      await new Promise((resolve) => setTimeout(resolve));
      await document.body.appendChild(plate).ready;
    },
  };
  const { reseed, remove, ...often } = acts;
  // A plate that is paused or opening skips a transition, which the core never does.
  const choices = hasTransitions
    ? [acts.wait, acts.wait, acts.set, acts.set, acts.stroke, acts.plant, acts.move, acts.resize]
    : [reseed, remove, acts.wait, acts.wait, ...Object.values(often), ...Object.values(often)];
  const done = [];
  for (let turn = 0; turn < 40; turn++) {
    const act = pick(...choices);
    catchUp();
    done.push(`${act.name} at ${plate.info.step} in the ${plate.info.thread}`);
    await act();
    // Moves that follow a change at once, and those that follow its answer, take different paths.
    if (random() < 0.4) await waitFrames(1);
  }
  catchUp();
  const trails = [plate, core].map((each) => digest(each.trail()));
  plate.remove();
  core.free();
  return { trails, done, errors: errors() };
}

inEachEngine((engine) => {
  async function assertHasCoresTrail(hasTransitions) {
    await engine.open("", SPY);
    for (let seed = 100 * SEED; seed < 100 * SEED + 8; seed++) {
      const { trails, done, errors } = await engine.run(`() => (${play})(${seed}, ${hasTransitions})`);
      assert.deepEqual([trails[0], errors], [trails[1], []], `seed ${seed}: ${done.join(", ")}`);
    }
  }

  test("whatever is done to a plate, and wherever, it has the core's trail", () => assertHasCoresTrail(false));
  test("so it has when it is drawn on, resized and moved between looks", () => assertHasCoresTrail(true));
});

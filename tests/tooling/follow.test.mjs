/** What a plate does about a change, and how it opens. Neither needs a browser. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { follow } from "../../www/engine/follow.ts";
import { Opening } from "../../www/engine/opening.ts";

const MOVING = { isMoving: true, isPicture: false, isAlwaysStill: false };
const PAUSED = { ...MOVING, isMoving: false };
const STILL = { isMoving: false, isPicture: true, isAlwaysStill: true };

function response({ names = ["turn"], outcome = "adapted", leavesSeed = false, transition = 0, ...situation }) {
  const settings = { facts: { transition, openingStep: 100 }, given: new Map() };
  const plate = { phase: "ready", step: 200, mayRegrow: true, motion: MOVING, isDrawnOn: false, ...situation };
  return follow({ names, settings, outcome, leavesSeed }, plate);
}

test("a colony is grown afresh only where it could not otherwise show a change", () => {
  for (const [wanted, circumstances] of [
    ["redraw", {}],
    ["none", { names: [], outcome: "untouched" }],
    ["reopen", { names: ["scene"], outcome: "restarted" }],
    ["regrow", { names: [], outcome: "untouched", leavesSeed: true }],
    ["redraw", { motion: PAUSED }],
    ["regrow", { motion: PAUSED, transition: 2 }],
    ["redraw", { motion: PAUSED, transition: 2, names: ["frame"] }],
    ["regrow", { motion: STILL }],
    ["redraw", { motion: STILL, isDrawnOn: true }],
    ["reopen", { motion: STILL, names: ["palette"], outcome: "untouched", step: 50 }],
    ["redraw", { motion: STILL, phase: "formed", mayRegrow: false }],
    ["regrow", { phase: "growing" }],
    ["redraw", { phase: "growing", mayRegrow: false }],
    ["redraw", { phase: "growing", names: ["palette"], outcome: "untouched" }],
  ])
    assert.equal(response(circumstances), wanted, JSON.stringify(circumstances));
});

test("an opening starts again twice, and then says that it grew through a change", () => {
  const opening = new Opening();
  const allowed = [1, 2, 3].map(() => {
    const { mayRegrow } = opening;
    opening.interrupt();
    return mayRegrow;
  });
  opening.form();
  assert.deepEqual([allowed, opening.phase, opening.isOvertaken], [[true, true, false], "formed", true]);
  opening.finish();
  assert.deepEqual([opening.phase, opening.mayRegrow, opening.isOvertaken], ["ready", true, false]);
});

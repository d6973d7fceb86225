/** What a moving picture gives up, and in which order. The costs are made up, so nothing goes by the clock. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Governor } from "../../www/engine/painting/governor.ts";

const RETINA = { width: 2880, height: 1800 };
const ROOM = { thread: "worker", steps: 0.1, part: 1 };
/** The ms that a draw of a million pixels takes, on ever slower devices. */
const COSTS = Array.from({ length: 60 }, (_, index) => 0.2 * 1.15 ** index);

function settled(slack, cost) {
  const governor = new Governor(RETINA, slack, false);
  for (let draw = 0; draw < 600; draw++) {
    const { width, height } = governor.level.size;
    governor.record((cost * width * height) / 1e6, 60, ROOM);
  }
  const { size, draws, slowsSteps = false } = governor.level;
  return { width: size.width, draws, slowsSteps };
}

test("a whole picture gives up draws and speed before it is less than sharp", () => {
  const levels = COSTS.map((cost) => settled("none", cost));
  const blurred = levels.filter(({ width }) => width < 1920);
  assert.equal(levels[0].width, RETINA.width);
  assert.ok(blurred.length > 0 && blurred.every(({ draws, slowsSteps }) => draws === 10 && slowsSteps));
});

test("a close-up gives up pixels first, and keeps its streaming smooth", () => {
  const levels = COSTS.map((cost) => settled("pixels", cost));
  assert.ok(levels.some(({ width, draws }) => width < 1200 && draws === 20));
  assert.ok(levels.every(({ width, draws }) => draws >= 20 || width < 1200));
});

test("a slower device never gets more pixels or more draws", () => {
  for (const slack of ["none", "pixels"]) {
    const levels = COSTS.map((cost) => settled(slack, cost));
    for (const [index, { width, draws }] of levels.slice(1).entries())
      assert.ok(width <= levels[index].width && draws <= levels[index].draws, `${slack} at ${COSTS[index + 1]} ms`);
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { Figures } from "../../benches/figures.ts";

test("a benchmark fails when it is worse than its record by more than its noise, and not for missing its aim", (t) => {
  const log = t.mock.method(console, "log", () => {});
  const figures = new Figures({ within: 2, dearer: 2, cheaper: 2, slower: 2, faster: 2, broken: 2, zero: 0 });
  const terms = { aim: 1, noise: 0.1 };
  for (const [name, value] of Object.entries({ within: 2.19, dearer: 2.21, cheaper: 1, broken: Number.NaN, new: 9 }))
    figures.lower(name, value, terms);
  figures.higher("slower", 1.79, terms);
  figures.higher("faster", 9, terms);
  figures.lower("zero", 1);
  assert.deepEqual(figures.worse, ["dearer", "broken", "slower", "zero"]);
  assert.equal(log.mock.calls[0].arguments[0], "ok    within: 2.19 (recorded 2 ± 0.2; aim 1, missed)");
  assert.deepEqual([figures.found.new, "broken" in figures.found], [9, false]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { generatedFiles, readText } from "../../scripts/generate/files.ts";

test("what is made from the options table is fresh", () => {
  const stale = Object.entries(generatedFiles()).flatMap(([path, text]) => (readText(path) === text ? [] : [path]));
  assert.deepEqual(stale, [], `Run \`npm run generate\` for ${stale.join(", ")}.`);
});

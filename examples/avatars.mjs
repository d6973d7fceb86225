// An avatar for each user name: node examples/avatars.mjs folder ada grace linus

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { createPlate } from "slime-plate/core";

const [folder = "avatars", ...names] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });

for (const name of names) {
  // A small grid gives bold shapes, which an avatar needs.
  const plate = await createPlate({ edition: name, grid: "128x128", theme: "dark" });
  writeFileSync(join(folder, `${encodeURIComponent(name)}.png`), PNG.sync.write(plate.paint({ width: 512 })));
  plate.free();
}

import { readFileSync } from "node:fs";
import { withTables } from "./reference.js";
import { readSchema } from "./schema.js";
import { coloursModule, helpModule, propertiesModule, scenesModule, tableModule } from "./typescript.js";

/** A checkout on Windows may have other line endings. */
export function readText(path: string): string {
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n");
}

/** What each generated file should hold, by path. */
export function generatedFiles(): Record<string, string> {
  const rows = readSchema();
  return {
    "www/engine/options/table.generated.ts": tableModule(rows),
    "www/engine/options/scenes.generated.ts": scenesModule(rows),
    "www/engine/options/help.generated.ts": helpModule(rows),
    "www/engine/options/properties.generated.ts": propertiesModule(rows),
    "www/site/studio/swatches.generated.ts": coloursModule(rows),
    "docs/reference.md": withTables(readText("docs/reference.md"), rows),
  };
}

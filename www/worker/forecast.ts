/** What a command will do to a plate in a worker. Rust says so from the options alone. */

import { Forecast as RustForecast } from "shim";
import type { Outcome } from "../engine/commands.js";
import { type Given, withGiven } from "../engine/options/given.js";
import { type LookInfo, readLook } from "../engine/readings.js";
import type { Size } from "../engine/types.js";

export interface Forecast {
  outcome: Outcome;
  /** Absent if it keeps its seed. */
  seed: number | undefined;
  grid: Size;
  /** Between looks, only the colony can tell which grid it has. */
  takesOwnGrid: boolean;
  look: LookInfo;
}

/** Without `before`, it is that of a new colony. Throws a refusal. */
export function forecast(after: Given, before?: Given): Forecast {
  return withGiven(after, (next) => {
    const found = before ? withGiven(before, (old) => RustForecast.ofChange(old, next)) : RustForecast.ofStart(next);
    const { outcome, seed, columns, rows, takesOwnGrid } = found;
    found.free();
    return { outcome, seed, grid: { width: columns, height: rows }, takesOwnGrid, look: readLook(next) };
  });
}

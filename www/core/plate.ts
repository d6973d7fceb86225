import type * as shim from "../../build/headless/shim.js";
import { Plate as ShimPlate } from "../../build/headless/shim.js";
import {
  isSalt,
  MAX_ADVANCE,
  MAX_SIDE,
  readAgents,
  readInfo,
  readTrail,
  readTraits,
  wholeNumber,
} from "../element/simulation/readings.js";
import type { SlimePlateAgents, SlimePlateInfo, SlimePlateSize } from "../element/types.js";
import { coreOptions } from "./options.js";
import type { Picture, Plate, PlateOptions } from "./types.js";

export class HeadlessPlate implements Plate {
  #given: PlateOptions;
  #held: { plate: shim.Plate; options: shim.Options } | undefined;

  /** Throws a refusal. */
  constructor(given: PlateOptions) {
    this.#given = { ...given };
    this.#hold(given, ShimPlate.strict);
  }

  #hold(given: PlateOptions, plateFor: (options: shim.Options) => shim.Plate): void {
    let spare: shim.Options | undefined = coreOptions(given);
    try {
      const plate = plateFor(spare);
      [this.#held, spare] = [{ plate, options: spare }, this.#held?.options];
      // As on the element, a colony that starts again is seen formed.
      if (plate.step === 0) plate.advance(plate.openingStep);
    } finally {
      spare?.free();
    }
  }

  get #alive(): { plate: shim.Plate; options: shim.Options } {
    if (!this.#held) throw new Error("This plate has been freed.");
    return this.#held;
  }

  get info(): SlimePlateInfo {
    const { plate, options } = this.#alive;
    return readInfo(plate, options.word("scene") ?? "", readTraits(options));
  }

  advance(steps: number): void {
    this.#alive.plate.advance(wholeNumber("steps", steps, MAX_ADVANCE));
  }

  paint(size: SlimePlateSize = {}): Picture {
    const { plate } = this.#alive;
    const [across, down] = [size.width, size.height].map((side) => side && wholeNumber("size", side, MAX_SIDE));
    const [width = 0, height = 0] = plate.size(across, down);
    return { width, height, data: new Uint8ClampedArray(plate.pixels(width, height).buffer as ArrayBuffer) };
  }

  trail(species?: number): Float32Array {
    return readTrail(this.#alive.plate, species);
  }

  agents(): SlimePlateAgents {
    return readAgents(this.#alive.plate);
  }

  plant(x: number, y: number, kind: "food" | "salt" = "food"): void {
    this.#alive.plate.plant(x, y, isSalt(x, y, kind, this.info.scene));
  }

  set(changes: PlateOptions): void {
    const [{ plate }, given] = [this.#alive, { ...this.#given, ...changes }];
    this.#hold(given, (options) => {
      plate.setOptionsStrictly(options);
      return plate;
    });
    this.#given = given;
  }

  free(): void {
    this.#held?.plate.free();
    this.#held?.options.free();
    this.#held = undefined;
  }
}

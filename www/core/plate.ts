import { foodsRemark, Plate as ShimPlate } from "shim";
import { advancing, checkedSize, planting, readAgents, readInfo, readTrail, stroking } from "../engine/readings.js";
import { Simulation } from "../engine/simulation.js";
import type { SlimePlateAgents, SlimePlateBrush, SlimePlateInfo, SlimePlateSize } from "../engine/types.js";
import { type Taken, taking, withTaken } from "./options.js";
import type { Picture, Plate, PlateOptions } from "./types.js";

/** Unlike the element, it refuses an image or a food that it cannot use. */
export class HeadlessPlate implements Plate {
  #taken: Taken;
  #simulation: Simulation | undefined;

  /** Throws a refusal. */
  constructor(options: PlateOptions) {
    this.#taken = taking(options);
    this.#simulation = new Simulation(this.#taken.given, withTaken(this.#taken, ShimPlate.strict));
    this.#form();
  }

  get #alive(): Simulation {
    if (!this.#simulation) throw new Error("This plate has been freed.");
    return this.#simulation;
  }

  /** As on the element, a colony that starts again is seen formed. */
  #form(): void {
    const { step, openingStep } = this.#alive.plate;
    if (step === 0) this.advance(openingStep);
  }

  get info(): SlimePlateInfo {
    return readInfo(this.#alive.plate);
  }

  get remark(): string | undefined {
    const ofFoods = foodsRemark(`${this.#taken.given.get("foods") ?? ""}`);
    return ofFoods ?? withTaken(this.#taken, (options) => options.remark());
  }

  advance(steps: number): void {
    this.#alive.apply(advancing(steps));
  }

  paint(size: SlimePlateSize = {}): Picture {
    const { plate } = this.#alive;
    const asked = checkedSize(size);
    const [width = 0, height = 0] = plate.size(asked.width, asked.height);
    return { width, height, data: new Uint8ClampedArray(plate.pixels(width, height).buffer as ArrayBuffer) };
  }

  trail(species?: number): Float32Array {
    return readTrail(this.#alive.plate, species);
  }

  agents(): SlimePlateAgents {
    return readAgents(this.#alive.plate);
  }

  plant(x: number, y: number, kind: "food" | "salt" = "food"): void {
    this.#alive.apply(planting(x, y, kind, this.info.scene));
  }

  stroke(points: Iterable<readonly [x: number, y: number]>, kind: SlimePlateBrush = "food"): void {
    this.#alive.apply(stroking(points, kind, this.info.scene));
  }

  set(changes: PlateOptions): void {
    const { plate } = this.#alive;
    const taken = taking(changes, this.#taken);
    withTaken(taken, (options) => plate.setStrictly(options));
    this.#taken = taken;
    this.#form();
  }

  free(): void {
    this.#simulation?.free();
    this.#simulation = undefined;
  }
}

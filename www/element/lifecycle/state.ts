import type { Plate } from "../../../build/shim.js";
import type { Simulation } from "../simulation/simulation.js";

/** A call that needs a formed colony. */
export interface Action {
  run(plate: Plate): void;
  /** Whether it wipes the colony, which then need not be formed first. */
  wipes: boolean;
}

/** There is no colony. Wasm, a size, a mask or a turn on screen is still to come. */
interface Waiting {
  phase: "waiting";
  queued: Action[];
}

/** The colony is growing toward its opening frame, unseen unless that takes long. */
interface Opening {
  phase: "opening";
  simulation: Simulation;
  queued: Action[];
}

/** The colony has reached its opening frame, and moves or not. */
interface Open {
  phase: "open";
  simulation: Simulation;
  /** Whether its opening frame has been drawn. A sharp one may take a few turns. */
  isReady: boolean;
}

/** The fallback shows, until an attribute changes or the element is connected again. */
interface Failed {
  phase: "failed";
  error: Error;
}

export type State = Waiting | Opening | Open | Failed;

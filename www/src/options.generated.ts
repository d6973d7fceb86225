// Made from src/options/table.rs by `UPDATE=1 cargo test`.

/** One property for each attribute. Setting `null` removes the attribute. */
export interface SlimePlateOptions {
  /** What grows: one of plate, staged. */
  scene: "plate" | "staged" | null;
  /** The same seed grows the same picture: a whole number from 0 to 4294967295. */
  seed: number | null;
  /** A fixed map, whatever the frame: columns x rows, each from 8 to 8000, with at most 4096x4096 cells in all. */
  grid: string | null;
  /** CSS pixels to a cell, in place of the square-root rule: a number from 0.5 to 64. */
  cell: number | null;
  /** The step at which the plate opens: a whole number from 0 to 100000. */
  warm: number | null;
  /** A multiple of 60 steps a second: a number from 0 to 16. */
  speed: number | null;
  /** The most draws in a second: a number from 1 to 240. */
  fps: number | null;
  /** Open, and wait: one of true, false. */
  paused: boolean;
  /** Be a picture only; with `hover`, until hovered or focused: one of true, false, hover. */
  still: boolean | "hover";
  /** The accessible name: at most 1000 characters. */
  label: string | null;
  /** Which controls there are: any of restart, pause, fullscreen, or none. */
  controls: string | null;
  /** The angle between the middle sensor and each side one: from 0 to 180 degrees. */
  sensorAngle: number | null;
  /** Cells from an agent to its sensors: a number from 1 to 30. */
  sensorDistance: number | null;
  /** How far an agent turns toward the trail; negative turns away: from -180 to 180 degrees. */
  turn: number | null;
  /** The most that an agent turns at random each step: from 0 to 180 degrees. */
  wobble: number | null;
  /** Agents to a cell: a number from 0.001 to 2. */
  density: number | null;
  /** The trail that an agent lays each step: a number from 0.01 to 100. */
  deposit: number | null;
  /** The most trail that a cell holds: a number from 0.01 to 1000, or none. */
  cap: number | "none" | null;
  /** How far a cell moves toward the mean around it each step: a number from 0 to 1. */
  blur: number | null;
  /** The share of trail lost each step: a number from 0 to 1. */
  decay: number | null;
  /** Agents in 11,000 that move to a roving site each step; 0 lets the web settle: a number from 0 to 100. */
  wander: number | null;
}

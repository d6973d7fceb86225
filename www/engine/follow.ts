/** What a plate does when its options have changed. */

import type { Outcome } from "./commands.js";
import type { Phase } from "./opening.js";
import type { Settings } from "./options/settings.js";
import { specOf } from "./options/table.js";

/** These are part of no look, but set out how much of each one shows. */
const MIXING = ["toward", "mix", "presence"];

export interface Change {
  /** The options that differ, and all as they now are. */
  names: string[];
  settings: Settings;
  outcome: Outcome;
  /** Whether it is to leave a seed that a restart gave it. */
  leavesSeed: boolean;
}

export interface Situation {
  phase: Phase;
  step: number;
  /** Whether an opening may be started once more. */
  mayRegrow: boolean;
  motion: { isMoving: boolean; isPicture: boolean; isAlwaysStill: boolean };
  /** Whether it has strokes, which growing it afresh would wipe. */
  isDrawnOn: boolean;
}

/** `regrow` starts from step 0, and `reopen` grows on from where the colony is. */
export type Response = "regrow" | "reopen" | "redraw" | "none";

export function ofLook(names: string[]): string[] {
  return names.filter((name) => specOf(name).isOfLook || MIXING.includes(name));
}

export function bearsOnGrowth(names: string[]): boolean {
  return names.some((name) => name !== "paused" && specOf(name).effect !== "repaint");
}

/** Whether the colony, left as it is, would never be the one that its options describe. */
function isOutdated({ names, settings, outcome }: Change, plate: Situation): boolean {
  if (plate.phase === "growing") return bearsOnGrowth(names) && (plate.step === 0 || plate.mayRegrow);
  if (plate.phase === "formed" && !plate.mayRegrow) return false;
  if (outcome !== "adapted" || plate.isDrawnOn || plate.motion.isMoving) return false;
  // A picture that will not move again could not show a change. Nor can a paused plate pass to another look.
  const passes = settings.facts.transition > 0 || settings.given.has("toward");
  return plate.motion.isPicture || (passes && ofLook(names).some((name) => specOf(name).effect === "live"));
}

export function follow(change: Change, plate: Situation): Response {
  if (change.outcome === "restarted") return "reopen";
  if (change.leavesSeed || isOutdated(change, plate)) return "regrow";
  if (plate.motion.isAlwaysStill && plate.step < change.settings.facts.openingStep) return "reopen";
  return change.names.length > 0 ? "redraw" : "none";
}

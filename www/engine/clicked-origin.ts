/** A click starts a plasmodium from that point, in place of the origin that its options give. */

import type { Driver } from "./driver.js";
import type { Settings } from "./options/settings.js";
import { applies, specOf } from "./options/table.js";

export class ClickedOrigin {
  #isInForce = false;
  /** A worker goes on giving a click's warning until it has answered the next change. */
  #hushed: string | undefined;

  /** Comes before a restart, which has a point if it was a click. */
  place(driver: Driver, { scene, given }: Settings, at: [number, number] | undefined): void {
    const clicked = applies("origin", scene) ? at?.map((share) => share.toFixed(3)).join() : undefined;
    if (clicked || this.#isInForce)
      driver.apply({ type: "set", changes: new Map([["origin", clicked ?? given.get("origin")]]) });
    this.#isInForce = clicked !== undefined;
  }

  /** The options to send when these have changed. One that starts another colony takes it back to its own origin. */
  toSend(names: string[]): string[] {
    const goesHome = this.#isInForce && names.some((name) => specOf(name).effect === "restart");
    this.#isInForce &&= !goesHome;
    return goesHome ? [...names, "origin"] : names;
  }

  /** A visitor who clicks on a wall has made no mistake. */
  filter(warning: string | undefined): string | undefined {
    if (this.#isInForce && warning?.startsWith("origin")) this.#hushed = warning;
    return warning === this.#hushed ? undefined : warning;
  }
}

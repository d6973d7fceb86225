/** What the studio says, and what it offers to do next. */

import { byId, make } from "../shared/dom.js";

/** The ms that a message stays: for each of its characters, and at least. */
const READING = 150;
const LEAST_READING = 6000;

/** What each button does, by its label. */
export type Offers = Record<string, () => void>;

let hiding: number | undefined;

/** One that offers something stays until the next. */
export function say(message: string, offers: Offers = {}): void {
  const buttons = Object.entries(offers).map(([label, onclick]) => make("button", { type: "button", onclick }, label));
  clearTimeout(hiding);
  if (buttons.length > 0) buttons.push(make("button", { ariaLabel: "Dismiss", onclick: () => say("") }, "×"));
  else hiding = window.setTimeout(() => say(""), Math.max(LEAST_READING, READING * message.length));
  if (!message) clearTimeout(hiding);
  byId("status").textContent = message;
  byId("offers").replaceChildren(...buttons);
}

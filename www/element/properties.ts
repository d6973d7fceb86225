/** A camelCase property for each attribute. */

import { numberInForce, type Texts } from "../engine/options/given.js";
import { propertyName } from "../engine/options/spec.js";
import { ATTRIBUTES, specOf } from "../engine/options/table.js";
import { readNumber, readWord } from "../engine/options/values.js";
import { isLoaded } from "../engine/wasm/loader.js";
import { followsScroll } from "./input/scroll-mix.js";
import { forgetVisitorPause } from "./input/visitor-pause.js";
import { ImageObjects, isImageObject } from "./masks/image-objects.js";

/** From each property to its attribute. */
const PROPERTIES = new Map(ATTRIBUTES.map((name) => [propertyName(name), name]));

/** Without the attribute, a number reads as the edition's, the preset's or the scene's default, once wasm has loaded. */
function getNumber(host: Element, name: string): number | undefined {
  const text = host.getAttribute(name);
  if (text !== null) return readNumber(name, text);
  const bearing = ATTRIBUTES.filter((other) => specOf(other).isDeciding || "several" in specOf(other));
  const attributes = bearing.map((other): [string, string] => [other, host.getAttribute(other) ?? ""]);
  const texts: Texts = new Map([...attributes, ...ImageObjects.of(host).texts]);
  return isLoaded() ? numberInForce(texts, name) : undefined;
}

function get(host: Element, name: string): unknown {
  const { kind } = specOf(name);
  if (kind === "switch") {
    const word = readWord(name, host.getAttribute(name)) ?? "false";
    return word === "true" || word === "false" ? word === "true" : word;
  }
  if (kind !== "number") return host.getAttribute(name);
  if (name === "mix" && followsScroll(host.getAttribute(name))) return "scroll";
  const number = getNumber(host, name);
  return number === Infinity ? "none" : (number ?? null);
}

/** What was last written to each of an element's properties. */
const written = new WeakMap<Element, Map<string, unknown>>();

const isSwitch = (name: string) => specOf(name).kind === "switch" || "bare" in specOf(name);

/** Preact writes "" for a prop that has gone. Where that could also be a value, what it follows tells which it is. */
function isTakenAway(host: Element, name: string, value: unknown): boolean {
  const values = written.get(host) ?? new Map<string, unknown>();
  const last = values.get(name) ?? "";
  written.set(host, values.set(name, value));
  if (value !== "") return value === null || value === undefined;
  if (isSwitch(name)) return last !== "";
  return typeof last === "boolean" || !["set", "text", "boxes"].includes(specOf(name).kind);
}

function set(host: Element, name: string, value: unknown): void {
  const { kind } = specOf(name);
  ImageObjects.of(host).delete(name);
  if ((kind === "mask" || kind === "photo") && isImageObject(value)) {
    host.removeAttribute(name);
    ImageObjects.of(host).set(name, value);
    return;
  }
  const isCleared = isTakenAway(host, name, value);
  const isToggled = typeof value === "boolean" && (isSwitch(name) || kind === "boxes");
  if (name === "paused") forgetVisitorPause(host);
  if (isCleared || (isToggled && !value)) host.removeAttribute(name);
  else host.setAttribute(name, isToggled ? "" : `${value}`);
}

export function defineProperties(prototype: object): void {
  for (const [property, name] of PROPERTIES) {
    Object.defineProperty(prototype, property, {
      configurable: true,
      enumerable: true,
      get(this: Element) {
        const value = get(this, name);
        if (name !== "blur" && name !== "focus") return value;
        // Pages call these on any element, so they must stay methods.
        const method = (options?: FocusOptions) => HTMLElement.prototype[name].call(this, options);
        return Object.assign(method, { valueOf: () => value, toString: () => `${value}` });
      },
      set(this: Element, value: unknown) {
        set(this, name, value);
      },
    });
  }
}

/** A property that was set before the element was defined hides its accessor until it is set again. */
export function upgradeProperties(host: Element): void {
  for (const property of Object.keys(host)) {
    const name = PROPERTIES.get(property);
    if (!name) continue;
    const value: unknown = Reflect.get(host, property);
    Reflect.deleteProperty(host, property);
    set(host, name, value);
  }
}

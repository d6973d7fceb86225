/** A camelCase property for each attribute. */

import { isLoaded } from "./loader.js";
import { NAMES, read, type Spec } from "./parse.js";
import { Settings } from "./settings.js";
import { TABLE } from "./table.generated.js";

/** The element works out the other options for itself, from its size and CSS. */
export const ATTRIBUTES = NAMES.filter((name) => !/^(frame|theme|paper|ink|accent)$/.test(name));

function camelCase(attribute: string): string {
  return attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** Without the attribute, a number reads as the preset's or the scene's default, once wasm has loaded. */
function defaultOf(host: Element, name: string): number {
  const settings = new Settings();
  for (const named of ["scene", "preset"])
    settings.numbers[NAMES.indexOf(named)] = read(named, host.getAttribute(named) ?? "");
  return isLoaded ? settings.value(name) : NaN;
}

function get(host: Element, name: string): unknown {
  const { kind, range, words } = TABLE[name] as Spec;
  const text = host.getAttribute(name);
  if (kind === "Switch") return text !== null && (words?.[read(name, text) - 2] ?? read(name, text) > 0);
  if (!range) return text;
  const value = text === null ? defaultOf(host, name) : read(name, text);
  if (value === Infinity) return "none";
  return Number.isNaN(value) ? null : value;
}

function set(host: Element, name: string, value: unknown): void {
  const isSwitch = TABLE[name]?.kind === "Switch";
  if (value === null || value === undefined || (isSwitch && value === false)) host.removeAttribute(name);
  else host.setAttribute(name, isSwitch && value === true ? "" : `${value}`);
}

export function defineProperties(prototype: object): void {
  for (const name of ATTRIBUTES) {
    Object.defineProperty(prototype, camelCase(name), {
      configurable: true,
      enumerable: true,
      get(this: Element) {
        const value = get(this, name);
        // Pages call `blur()` on whatever has the focus, so it must stay a method.
        return name === "blur"
          ? Object.assign(() => HTMLElement.prototype.blur.call(this), { valueOf: () => value })
          : value;
      },
      set(this: Element, value: unknown) {
        set(this, name, value);
      },
    });
  }
}

/** A property that was set before the element was defined hides its accessor until it is set again. */
export function upgradeProperties(host: Element): void {
  for (const name of ATTRIBUTES) {
    const property = camelCase(name);
    if (!Object.hasOwn(host, property)) continue;
    const value: unknown = Reflect.get(host, property);
    Reflect.deleteProperty(host, property);
    set(host, name, value);
  }
}

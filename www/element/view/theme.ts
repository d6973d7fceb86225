import type { Texts } from "../../engine/options/given.js";
import { plainText } from "../../engine/options/given.js";
import { type Refuse, refusal, refusalOf } from "../../engine/options/refusal.js";
import { COLOURS, DEFAULT_SCENE } from "../../engine/options/table.js";
import { throttled, watchContent } from "../clearing/changes.js";
import { isSelector, selectorOf, targetsOf } from "../clearing/targets.js";
import { ancestorsOf, windowOf } from "../page.js";
import { channels, isLight, isOnDark, schemeMeta, settled } from "./colours.js";
import { make } from "./dom.js";
import { isDarkenedByForce, wantsDark } from "./legibility.js";
import { prefers } from "./preferences.js";

const FORCED: Record<string, string> = { paper: "Canvas", accent: "Highlight" };

/**
 * Hidden probes let the browser resolve any CSS colour to sRGB, and their transitions report every change.
 * The odd fallback makes setting or clearing a property a change too. `theme` also decides `light-dark()`.
 */
export const THEME_CSS = `i{position:absolute;visibility:hidden;forced-color-adjust:none;transition:color 1ms;transition:color 1ms,color-scheme 1ms allow-discrete,font 1ms allow-discrete;color:CanvasText}
.text{color:inherit}
.page{color-scheme:inherit!important}
:host([theme*=light i]) i{color-scheme:light}
:host([theme*=dark i]) i{color-scheme:dark}
${COLOURS.map(
  (name) =>
    `.${name}{color:color-mix(in srgb,var(--plate-${name},#01020304) 100%,transparent)}` +
    `@media (forced-colors:active){.${name}{color:color-mix(in srgb,${FORCED[name] ?? "CanvasText"} 100%,transparent)}}`,
).join("")}`;

export class Theme {
  readonly #host: Element;
  readonly #onChange: () => void;
  readonly #scheme = make("i");
  readonly #probes = COLOURS.map((name) => make("i", name));
  #wasDark = false;
  /** What the words on top last asked for. It outlasts a moment with none, as when a headline is typed afresh. */
  #wordsWantDark: boolean | undefined;

  constructor(root: ShadowRoot, onChange: () => void) {
    this.#host = root.host;
    this.#onChange = onChange;
    for (const probe of [this.#scheme, make("i", "page"), make("i", "text"), ...this.#probes]) {
      // html2canvas throws on any `color()`, even of what is hidden.
      probe.toggleAttribute("data-html2canvas-ignore");
      root.append(probe);
    }
    root.addEventListener("transitionend", (event) => {
      if ((event.target as Element).localName !== "i") return;
      event.stopPropagation();
      onChange();
    });
  }

  /** A background is not inherited, so no probe reports it. This watches what may change one, until the signal aborts. */
  watchGround(signal: AbortSignal): void {
    const check = () => this.#isDark() !== this.#wasDark && this.#onChange();
    const changes = new MutationObserver(check);
    for (const ancestor of ancestorsOf(this.#host)) changes.observe(ancestor, { attributes: true });
    signal.addEventListener("abort", () => changes.disconnect());
    const onFaded = (event: TransitionEvent) => event.propertyName === "background-color" && check();
    windowOf(this.#host).addEventListener("transitionend", onFaded, { signal });
    const checkSoon = throttled(this.#host, check, signal);
    watchContent(this.#host, this.#host, () => this.#content.length > 0 && checkSoon(), signal);
  }

  /** What lies on top, in the slot or by `avoid`'s selector. */
  get #content(): Element[] {
    const selector = selectorOf(this.#host.getAttribute("avoid")?.trim() ?? "");
    const avoided = selector && isSelector(this.#host, selector) ? targetsOf(this.#host, selector) : [];
    return [...new Set([...targetsOf(this.#host), ...avoided])];
  }

  /** The words on top come first, unless the page has asked this plate itself for a theme, a scheme or a paper. */
  #isDark(): boolean {
    if (isDarkenedByForce(this.#host)) return true;
    const content = this.#content;
    const isPageDark = this.#isPageDark();
    if (content.length === 0 || this.#host.hasAttribute("theme")) return isPageDark;
    const own = getComputedStyle(this.#host);
    const [parent = this.#host] = ancestorsOf(this.#host);
    if (own.colorScheme !== getComputedStyle(parent).colorScheme || own.getPropertyValue("--plate-paper"))
      return isPageDark;
    this.#wordsWantDark = wantsDark(this.#host, content, this.#wordsWantDark);
    return this.#wordsWantDark ?? isPageDark;
  }

  #isPageDark(): boolean {
    const { colorScheme, color } = settled(this.#scheme);
    return colorScheme !== "normal" || schemeMeta(this.#host) ? isLight(color) : isOnDark(this.#host);
  }

  /** Adds `theme`, unless the attribute gives one, and each colour that the page sets, to `options`. */
  read(options: Texts, refuse: Refuse): void {
    const scheme = settled(this.#scheme);
    this.#wasDark = this.#isDark();
    const chosen = options.get("theme");
    const refused = chosen === undefined ? undefined : refusalOf(() => plainText("theme", chosen, DEFAULT_SCENE));
    if (refused) refuse(refused.message);
    if (refused || chosen === undefined) options.set("theme", this.#wasDark ? "dark" : "light");
    for (const probe of this.#probes) {
      const property = `--plate-${probe.className}`;
      const given = scheme.getPropertyValue(property).trim();
      if (prefers(windowOf(probe), "forcedColours") || (given && CSS.supports("color", given))) {
        const hex = channels(settled(probe).color).map((value) => value.toString(16).padStart(2, "0"));
        options.set(probe.className, `#${hex.join("")}`);
      } else if (given) {
        refuse(refusal(property, given, "must be a CSS colour").message);
      }
    }
  }
}

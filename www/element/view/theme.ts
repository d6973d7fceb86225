import { type Refuse, refusal } from "../options/refusal.js";
import type { Texts } from "../options/settings.js";
import { COLOURS } from "../options/table.js";
import { prefers } from "./preferences.js";

const FORCED: Record<string, string> = { paper: "Canvas", ink: "CanvasText", accent: "Highlight" };

/**
 * Hidden probes let the browser resolve any CSS colour to sRGB, and their transitions report every change.
 * The odd fallback makes setting or clearing a property a change too.
 */
export const THEME_CSS = `i{position:absolute;visibility:hidden;forced-color-adjust:none;transition:color 1ms;transition:color 1ms,color-scheme 1ms allow-discrete,font 1ms allow-discrete;color:CanvasText}${COLOURS.map(
  (name) =>
    `.${name}{color:color-mix(in srgb,var(--plate-${name},#01020304) 100%,transparent)}` +
    `@media (forced-colors:active){.${name}{color:color-mix(in srgb,${FORCED[name]} 100%,transparent)}}`,
).join("")}`;

/** The channels of `color(srgb …)` or `rgb(…)`, from 0 to 255. */
function channels(computed: string): number[] {
  const scale = computed.startsWith("rgb") ? 1 : 255;
  const [red = 0, green = 0, blue = 0, alpha = 1] = computed.match(/-?\d[\d.e+-]*|none/g)?.map(Number) ?? [];
  const scaled = [red * scale, green * scale, blue * scale, alpha * 255];
  return scaled.map((value) => Math.round(Math.min(255, Math.max(0, value || 0))));
}

export class Theme {
  readonly #scheme = document.createElement("i");
  readonly #probes = COLOURS.map((name) => Object.assign(document.createElement("i"), { className: name }));

  constructor(root: ShadowRoot, onChange: () => void) {
    root.append(this.#scheme, ...this.#probes);
    root.addEventListener("transitionend", (event) => {
      if ((event.target as Element).localName !== "i") return;
      event.stopPropagation();
      onChange();
    });
  }

  /** Adds `theme`, and each colour that the page sets, to `options`. */
  read(options: Texts, refuse: Refuse): void {
    const scheme = settled(this.#scheme);
    // A page that declares no colour scheme may still style itself by the user's preference.
    const undeclared = scheme.colorScheme === "normal" && !document.querySelector("meta[name=color-scheme]");
    const lightText = (channels(scheme.color)[1] ?? 0) > 127;
    options.set("theme", lightText || (undeclared && prefers("dark")) ? "dark" : "light");
    for (const probe of this.#probes) {
      const property = `--plate-${probe.className}`;
      const given = scheme.getPropertyValue(property).trim();
      if (prefers("forcedColours") || (given && CSS.supports("color", given))) {
        const hex = channels(settled(probe).color).map((value) => value.toString(16).padStart(2, "0"));
        options.set(probe.className, `#${hex.join("")}`);
      } else if (given) {
        refuse(refusal(property, given, "must be a CSS colour").message);
      }
    }
  }
}

/** Mid-transition, a probe would still show the old colour. */
function settled(probe: Element): CSSStyleDeclaration {
  for (const transition of probe.getAnimations()) transition.finish();
  return getComputedStyle(probe);
}

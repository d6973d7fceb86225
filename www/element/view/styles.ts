import { builtIn } from "../page.js";
import { THEME_CSS } from "./theme.js";

/**
 * The spacer makes the host 16:9 without `aspect-ratio`, which would narrow a plate that is given only a height.
 * Everything else is out of flow, so the canvas can never resize its own frame.
 * A page's reset overrides the host's own rules. Containment outlasts it, and the box stands in for a host left inline.
 */
const BASE = `
:host{display:block;position:relative;overflow:clip;min-width:0;min-height:0;contain:layout paint!important}
:host([hidden]),[hidden]{display:none!important}
:host(:fullscreen){background:Canvas}
.box{display:contents;border-radius:inherit}
.stand-in{display:block;position:relative;overflow:clip;width:inherit;height:inherit;min-width:inherit;min-height:inherit;max-width:inherit;max-height:inherit;aspect-ratio:inherit;margin:inherit}
.box::before{content:"";display:grid;grid-template-columns:minmax(0,909px);aspect-ratio:16/9}
.frame,canvas,.fallback,.restart{position:absolute;inset:0;width:100%;height:100%;border-radius:inherit}
.fallback{display:block}
.sentinel{position:absolute;inset:25%;pointer-events:none}
.corner{position:absolute;left:0;top:0}
.corner.right{left:100%}
.corner.bottom{top:100%}
.words{position:absolute;visibility:hidden;white-space:pre;font-size:100px;line-height:normal}
.words::before{content:attr(data-words)}
canvas,.fallback::slotted(img){display:block;width:100%;height:100%;object-fit:cover}
.contain canvas,:host([fit*=contain i]) .fallback::slotted(img){object-fit:contain}
button{all:unset;box-sizing:border-box;cursor:pointer;-webkit-tap-highlight-color:transparent}
button:focus-visible{outline:2px solid #fff;outline-offset:-4px;box-shadow:inset 0 0 0 6px #000}
.planting{cursor:crosshair;touch-action:pan-y pinch-zoom}
.planting:focus-visible{background:radial-gradient(#0000 7px,#fff 0 9px,#000 0 11px,#0000 0) 50%/24px 24px no-repeat}
.brush{cursor:crosshair;touch-action:none;overflow:clip;-webkit-user-select:none;user-select:none}
.brush:focus-visible::after{content:"";position:absolute;inset:var(--aim,50% auto auto 50%);width:var(--size);height:var(--size);translate:-50% -50%;border:2px solid #fff;border-radius:50%;outline:2px solid #000}
.tools{position:absolute;z-index:2147483647;right:6px;bottom:6px;display:flex;gap:4px;opacity:0;transition:opacity .2s}
.tools button{display:grid;place-items:center;width:32px;height:32px;border-radius:50%;background:#10131cb8;color:#fff}
svg{width:16px;height:16px;fill:none;stroke:currentColor;stroke-width:1.8;stroke-linecap:round;stroke-linejoin:round}
.box:hover .tools,.tools.paused{opacity:1}
.box .tools:has(:focus-visible){opacity:1}
@supports not selector(:has(a)){.box .tools:focus-within{opacity:1}}
@media (hover:none){.tools{opacity:.7}}
@media (forced-colors:active){.tools button{border:1px solid;background:ButtonFace;color:ButtonText}}
@media (prefers-reduced-motion:reduce){.tools{transition:none}}
@media print{.tools{display:none}}
${THEME_CSS}`;

/**
 * With content on top the host is its grid, so that the page's own CSS lays it out. The spacer would take a cell.
 * The padding leaves room for the controls. Three scenes are dark in any theme, unless the page gives them a paper,
 * which makes `--given` a value that is no colour. Only the picture is clipped, so that a menu may hang out.
 * html2canvas knows no `isolation`, and without a `z-index` would put the picture behind the page.
 */
const OVER = `
:host,.stand-in,dialog{display:grid;grid-template-columns:minmax(0,1fr);align-content:center;justify-items:center;text-align:center;box-sizing:border-box;padding:max(1.5em,42px) 1.5em;isolation:isolate;z-index:0}
:host{aspect-ratio:16/9;min-height:auto;width:-moz-available;width:-webkit-fill-available;overflow:visible;contain:layout!important}
.stand-in{aspect-ratio:16/9;overflow:visible}
:host([theme*=dark i]){color:#fff;background:var(--plate-paper,#0b0d16)}
:host([theme*=light i]){color:#111;background:var(--plate-paper,#f7f4ec)}
:host(:is([scene=age i],[scene=glow i],[scene=staged i]):not([palette],[theme*=dark i])){--given:var(--plate-paper) given;color:var(--given,#fff);background:var(--plate-paper,#0b0d16)}
.box::before{content:none}
.undarkened{color-scheme:only light}
.frame{z-index:-1;overflow:clip}`;

/** The content's own `z-index` counts only within the plate, so whatever follows on the page would cover an open menu. */
const RAISED = ":host(:hover),:host(:focus-within){z-index:1}";

const FILLING = `:host,dialog{${"position:fixed;inset:0;width:100%;height:100%;max-width:none;max-height:none;margin:0;padding:0;border:0;border-radius:0;transform:none;z-index:2147483647;background:Canvas;".replaceAll(";", "!important;")}}`;

/** A sheet belongs to one document, and an element can be moved to another. */
const sheets = new WeakMap<Document, CSSStyleSheet[]>();

interface Circumstances {
  hasContent: boolean;
  /** In CSS pixels, or 0. */
  leastHeight: number;
  overhangs: boolean;
  fillsViewport: boolean;
}

/** Adopted sheets pass a Content-Security-Policy that forbids `<style>`. */
export function adoptStyles(root: ShadowRoot, circumstances: Circumstances): void {
  const { hasContent, leastHeight, overhangs, fillsViewport } = circumstances;
  const page = root.ownerDocument;
  const Sheet = builtIn(page, "defaultView")?.CSSStyleSheet;
  if (!Sheet) return;
  const sheetOf = (css: string) => {
    const sheet = new Sheet();
    sheet.replaceSync(css);
    return sheet;
  };
  const shared = sheets.get(page) ?? [BASE, OVER, RAISED, FILLING].map(sheetOf);
  sheets.set(page, shared);
  const own = leastHeight > 0 && !fillsViewport ? [sheetOf(`:host{min-height:${leastHeight}px!important}`)] : [];
  root.adoptedStyleSheets = [
    ...shared.filter((_, index) => [true, hasContent, overhangs, fillsViewport][index]),
    ...own,
  ];
}

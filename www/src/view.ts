/** The shadow tree: a canvas, the fallback's slot and the controls. */

const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  Pause: "M5 3v10M11 3v10",
  Play: "M5 3v10l8-5z",
  "Full screen": "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  "Leave full screen": "M6 2v4H2M14 6h-4V2M10 14v-4h4M2 10h4v4",
};

export interface Face {
  label: string;
  /** A bit each for restart, pause and fullscreen. */
  controls: number;
  paused: boolean;
  fullscreen: boolean;
  /** Whether the button that covers the picture plants, and does not restart. */
  planting: boolean;
}

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className = ""): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className });
}

/** Sets, or with a falsy value removes. An unchanged attribute is left alone, to spare the page a style pass. */
function setAttribute(element: Element, name: string, value: string | false): void {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function iconButton(): HTMLButtonElement {
  const button = make("button");
  const icon = button.appendChild(document.createElementNS(SVG, "svg"));
  icon.setAttribute("viewBox", "0 0 16 16");
  icon.setAttribute("aria-hidden", "true");
  icon.append(document.createElementNS(SVG, "path"));
  return button;
}

function showIcon(button: HTMLButtonElement, name: keyof typeof ICONS): void {
  setAttribute(button, "aria-label", name);
  setAttribute(button.querySelector("path") as Element, "d", ICONS[name]);
}

export class View {
  readonly frame = make("div", "frame");
  readonly restart = make("button", "restart");
  readonly pause = iconButton();
  readonly fullscreen = iconButton();
  readonly #tools = make("div", "tools");
  readonly #fallback = make("slot");
  readonly #onWiped: () => void;
  #canvas = make("canvas");
  #context: CanvasRenderingContext2D | undefined;
  #hasAlpha = false;
  #face: Face | undefined;

  /** `onWiped` is called when the browser has dropped the canvas's pixels. */
  constructor(root: ShadowRoot, onWiped: () => void) {
    this.#onWiped = onWiped;
    this.#canvas.hidden = true;
    this.frame.append(this.#fallback, this.#canvas);
    root.append(this.frame);
  }

  /** The context of a canvas that is ready for the next picture. */
  context(columns: number, rows: number, opaque: boolean): CanvasRenderingContext2D {
    // An opaque canvas takes a blit a third faster, but cannot change its mind.
    if (this.#context && !opaque && !this.#hasAlpha) {
      const fresh = this.#canvas.cloneNode() as HTMLCanvasElement;
      this.#canvas.replaceWith(fresh);
      [this.#canvas, this.#context] = [fresh, undefined];
    }
    const canvas = this.#canvas;
    if (canvas.width !== columns) canvas.width = columns;
    if (canvas.height !== rows) canvas.height = rows;
    if (!this.#context) {
      this.#hasAlpha = !opaque;
      this.#context = canvas.getContext("2d", { alpha: !opaque }) ?? undefined;
      if (!this.#context) throw new Error("The browser has no memory left for another canvas.");
      canvas.addEventListener("contextrestored", this.#onWiped);
    }
    return this.#context;
  }

  /** Shows the picture, or else the fallback. */
  reveal(picture: boolean): void {
    if (this.#canvas.hidden !== picture) return;
    this.#canvas.hidden = !picture;
    this.#fallback.hidden = picture;
    if (this.#face) this.show(this.#face);
  }

  show(face: Face): void {
    this.#face = face;
    const controls = this.#canvas.hidden ? 0 : face.controls;
    setAttribute(this.#canvas, "role", face.label && "img");
    setAttribute(this.#canvas, "aria-label", face.label);
    setAttribute(this.#canvas, "aria-hidden", !face.label && "true");
    const action = face.planting ? "Plant food, or with Shift salt; arrow keys aim" : "Restart";
    setAttribute(this.restart, "aria-label", face.label ? `${action}: ${face.label}` : action);
    this.restart.classList.toggle("planting", face.planting);
    showIcon(this.pause, face.paused ? "Play" : "Pause");
    showIcon(this.fullscreen, face.fullscreen ? "Leave full screen" : "Full screen");
    this.frame.classList.toggle("waiting", face.paused);
    // Controls that are off leave the tree, so that nothing interactive is ever nested in a link.
    place(this.frame, this.restart, controls & 1, this.#tools);
    place(this.#tools, this.pause, controls & 2, this.fullscreen);
    place(this.#tools, this.fullscreen, controls & 4);
    place(this.frame, this.#tools, controls & 6);
  }
}

/** Moving a child that is already in place would take its focus. */
function place(parent: Element, child: Element, wanted: number, before?: Element): void {
  if (!wanted) child.remove();
  else if (!child.parentNode) parent.insertBefore(child, before?.parentNode ? before : null);
}

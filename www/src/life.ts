/** A plate's life: following its options, opening, running and failing. */

import type { Engine } from "../../build/shim.js";
import { Chrome } from "./chrome.js";
import { Culture } from "./culture.js";
import { isLoaded, load } from "./loader.js";
import { Pace } from "./pace.js";
import { NAMES, SCENES } from "./parse.js";
import { ATTRIBUTES } from "./properties.js";
import { Reporter } from "./reporter.js";
import { type Job, requestSlice, schedule, unschedule } from "./scheduler.js";
import { Stencil } from "./stencil.js";
import { Theme } from "./theme.js";
import { prefers, unwatch, type Watcher, watch } from "./watch.js";

/** A frame must hold still for this many ms before the colony is carried over. Meanwhile CSS stretches it. */
const RESIZE_REST = 100;
/** The numbers that stand for `still` and `still="hover"`. */
const STILL = 1;
const UNTIL_HOVERED = 2;

type Action = (engine: Engine) => void;

export class Life implements Job, Watcher {
  readonly culture = new Culture();
  inView = false;
  readonly #host: HTMLElement;
  readonly #chrome: Chrome;
  readonly #theme: Theme;
  readonly #reporter: Reporter;
  readonly #stencil = new Stencil(() => this.invalidate());
  readonly #pace = new Pace();
  /** Calls that came before there was a colony. */
  #queued: Action[] = [];
  #frame: string | undefined;
  #resizeTimer = 0;
  #failure: Error | undefined;
  #stale = true;
  #reseed = false;
  #opened = false;
  #undrawn = false;
  #paused = false;
  #still = 0;
  #attended = false;

  constructor(host: HTMLElement) {
    const root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.#host = host;
    this.#reporter = new Reporter(host);
    this.#theme = new Theme(root, () => this.invalidate());
    this.#chrome = new Chrome(root, {
      // A plate that is not moving would be left blank by a wipe, so it shows the next web formed.
      wipe: () => this.restart(undefined, !this.#moving),
      plant: (x, y, salt) => {
        // The picture covers its frame, and may be cropped by it.
        const { clientWidth, clientHeight } = this.#chrome.view.frame;
        const excess = (this.culture.figure("columns") / this.culture.figure("rows")) * (clientHeight / clientWidth);
        const within = (share: number, crop: number) =>
          Math.min(1, Math.max(0, 0.5 + (share - 0.5) / Math.max(1, crop)));
        this.act(() => this.culture.plant(within(x, excess), within(y, 1 / excess), salt));
      },
      attend: (attended) => {
        this.#attended = attended;
        this.#wake();
      },
      redraw: () => {
        this.#undrawn = true;
        this.#wake();
      },
    });
  }

  connect(): void {
    this.#chrome.connect();
    watch(this.#chrome.view.frame, this);
    this.#failure = undefined;
    load().then(
      () => this.invalidate(),
      (error: Error) => this.#fail(error),
    );
  }

  disconnect(): void {
    this.#chrome.disconnect();
    unwatch(this.#chrome.view.frame);
    unschedule(this);
    this.inView = false;
    // A plate that is only being moved keeps its colony.
    queueMicrotask(() => this.#host.isConnected || this.#release());
  }

  #release(): void {
    clearTimeout(this.#resizeTimer);
    this.culture.release();
    this.#opened = false;
    this.#stale = true;
  }

  #fail(error: Error): void {
    if (this.#failure) return;
    this.#failure = error;
    this.#queued = [];
    this.#release();
    this.#chrome.view.reveal(false);
    this.#reporter.failed(error);
  }

  /** Confines a panic or an exhausted memory to this plate. */
  #guarded(work: () => void): void {
    try {
      work();
    } catch (cause) {
      this.#fail(cause instanceof RangeError ? cause : new Error(`The plate stopped: ${cause}`, { cause }));
    }
  }

  /** An attribute changed, which also gives a plate that has failed another try. */
  changed(name: string): void {
    this.#reseed ||= name === "seed";
    if (isLoaded) this.#failure = undefined;
    this.invalidate();
  }

  invalidate(): void {
    this.#stale = true;
    queueMicrotask(() => this.sync());
  }

  /** Reads the attributes, size and theme, if they may have changed. */
  sync(): void {
    if (!this.#stale || !isLoaded || !this.#host.isConnected || this.#failure) return;
    this.#stale = false;
    this.#guarded(() => {
      const { culture } = this;
      const before = culture.settings.texts;
      const refusals = new Set<string>();
      const refuse = (message: string) => refusals.add(message);
      culture.set(this.#wanted(refuse), refuse);
      const { settings } = culture;
      this.#pace.speed = settings.value("speed");
      this.#pace.fps = settings.value("fps");
      this.#paused = settings.value("paused") > 0;
      this.#still = settings.value("still");
      const controls = this.#still === STILL ? 0 : settings.value("controls");
      this.#chrome.show(
        settings.texts.get("label") ?? (settings.texts.get("text")?.trim() || undefined),
        controls,
        this.#paused,
        SCENES[settings.scene] === "pointer",
      );
      // Setting the seed that the attribute already has still takes a restarted plate back to it.
      const back = this.#reseed && this.#host.getAttribute("seed") === before.get("seed");
      this.#reseed = false;
      const changed = NAMES.some((name) => before.get(name) !== settings.texts.get(name));
      if (culture.engine) this.#follow(changed, back);
      culture.complain(refuse);
      this.#reporter.refused(refusals);
      if (this.#opened && !this.#stencil.loading) this.#reporter.settle();
    });
    this.#wake();
  }

  #wanted(refuse: (message: string) => void): Map<string, string> {
    const wanted = new Map<string, string>();
    for (const name of ATTRIBUTES) {
      const text = this.#host.getAttribute(name);
      if (text !== null) wanted.set(name, text);
    }
    if (prefers("calm")) wanted.set("still", "");
    const { clientWidth, clientHeight } = this.#chrome.view.frame;
    this.#frame = clientWidth > 1 && clientHeight > 1 ? `${clientWidth}x${clientHeight}` : undefined;
    // A plate that has been hidden keeps the grid that it had.
    const frame = this.#frame ?? this.culture.settings.texts.get("frame");
    if (frame) wanted.set("frame", frame);
    this.#theme.read(wanted, refuse);
    this.#stencil.resolve(wanted, this.culture.settings.scene, this.#chrome.view.frame, refuse);
    return wanted;
  }

  #follow(changed: boolean, backToSeed: boolean): void {
    const { culture } = this;
    const outcome = changed && culture.grow();
    const fresh = outcome === "new";
    const seed = backToSeed ? culture.settings.value("seed") : culture.figure("seed");
    // A picture that will not move again could not show a change, so it is grown afresh.
    const outdated = outcome && this.#isPicture;
    const regrow = !fresh && (seed !== culture.figure("seed") || (changed && !this.#opened) || outdated);
    if (regrow) culture.restart(seed);
    if (fresh || regrow || (this.#still === STILL && this.#stepsToOpen > 0)) this.#opened = false;
    this.#undrawn ||= changed;
  }

  get #stepsToOpen(): number {
    return this.culture.figure("opening") - this.culture.figure("step");
  }

  #wake(): void {
    if (this.opening || this.running) schedule(this);
  }

  get #moving(): boolean {
    const held = this.#still === STILL || (this.#still === UNTIL_HOVERED && !this.#attended);
    return !held && !this.#paused && this.#pace.speed > 0;
  }

  /** A still that is at rest. */
  get #isPicture(): boolean {
    return this.#still > 0 && !this.#moving;
  }

  get #canGrow(): boolean {
    const sized =
      this.#frame !== undefined || this.culture.settings.texts.has("grid") || this.culture.engine !== undefined;
    return sized && isLoaded && !this.#stencil.loading && !this.#stale && !this.#failure && this.#host.isConnected;
  }

  get #onShow(): boolean {
    return this.inView && !document.hidden;
  }

  get opening(): boolean {
    return !this.#opened && this.#canGrow && (this.#onShow || this.#reporter.awaited);
  }

  get running(): boolean {
    return this.#opened && this.#onShow && (this.#moving || this.#undrawn);
  }

  open(deadline: number): void {
    this.#guarded(() => {
      if (!this.culture.engine) {
        this.culture.grow();
        // Only a grown scene knows what it has had to leave out.
        this.invalidate();
      }
      const engine = this.culture.engine as Engine;
      if (!stepUntil(engine, this.#stepsToOpen, deadline)) return;
      this.#opened = true;
      for (const action of this.#queued.splice(0)) action(engine);
      if (!this.#opened) return this.#wake();
      this.#draw(engine);
      this.#reporter.opened();
      this.#wake();
    });
  }

  run(elapsed: number, deadline: number): void {
    this.#guarded(() => {
      const engine = this.culture.engine as Engine;
      const steps = this.#moving ? this.#pace.steps(elapsed) : 0;
      stepUntil(engine, steps, deadline);
      this.#undrawn ||= steps > 0;
      const allowed = this.#pace.mayDraw(elapsed);
      if (!this.#undrawn || (this.#moving && !allowed)) return;
      if (allowed) this.#pace.drew();
      this.#draw(engine);
    });
  }

  #draw(engine: Engine): void {
    const { view } = this.#chrome;
    const { culture } = this;
    engine.draw(view.context(culture.figure("columns"), culture.figure("rows"), culture.figure("opaque") > 0));
    view.reveal(true);
    this.#undrawn = false;
  }

  /** Runs `action` on the formed colony and draws: now if there can be one, and else when it opens. */
  act(action: Action): void {
    this.sync();
    const engine = this.#opened ? this.culture.engine : undefined;
    if (this.#failure) return;
    if (!engine) {
      this.#queued.push(action);
      if (this.#canGrow) this.open(Infinity);
      return;
    }
    this.#guarded(() => {
      action(engine);
      if (this.#opened) this.#draw(engine);
    });
    this.#wake();
  }

  restart(seed: number | undefined, formed: boolean): void {
    this.act(() => {
      this.culture.restart(seed ?? this.culture.figure("seed") + 1);
      this.#opened = !formed && !this.#isPicture;
      this.#reporter.emit(new Event("restart"));
    });
  }

  /** The engine, as of this moment's attributes and styles, if it has opened. */
  formed(): Engine | undefined {
    this.#stale = true;
    this.sync();
    return this.#opened && !this.#stencil.loading ? this.culture.engine : undefined;
  }

  ready(): Promise<void> {
    const engine = this.formed();
    if (engine && this.#undrawn) this.act(() => {});
    if (this.#failure) return Promise.reject(this.#failure);
    if (engine) return Promise.resolve();
    const promise = this.#reporter.wait();
    this.#wake();
    if (document.hidden) requestSlice();
    return promise;
  }

  onView(inView = this.inView): void {
    this.inView = inView;
    // Probes report nothing while they are not rendered.
    if (inView) this.invalidate();
    if (document.hidden && this.opening) requestSlice();
  }

  onResize(): void {
    clearTimeout(this.#resizeTimer);
    if (this.#opened && this.#frame) this.#resizeTimer = window.setTimeout(() => this.invalidate(), RESIZE_REST);
    else this.invalidate();
  }

  onPage(): void {
    this.invalidate();
  }

  onPrint(): void {
    this.#stale = true;
    this.act(() => {});
  }

  onFullscreen(): void {
    this.#chrome.refresh();
  }
}

/** Takes at least one of the steps, and says whether there was time for them all. */
function stepUntil(engine: Engine, steps: number, deadline: number): boolean {
  for (let left = steps; left > 0; left--) {
    engine.advance(1);
    if (left > 1 && performance.now() >= deadline) return false;
  }
  return true;
}

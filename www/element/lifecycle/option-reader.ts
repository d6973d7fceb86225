import { foodsRemark } from "shim";
import { nearestAccepted } from "../../engine/options/fallback.js";
import type { Given, Texts } from "../../engine/options/given.js";
import type { Refuse } from "../../engine/options/refusal.js";
import { Settings } from "../../engine/options/settings.js";
import { ATTRIBUTES } from "../../engine/options/table.js";
import type { Player } from "../../engine/player.js";
import { isLoaded } from "../../engine/wasm/loader.js";
import { Clearing } from "../clearing/clearing.js";
import { ReadingPlace } from "../input/reading-place.js";
import { ScrollMix } from "../input/scroll-mix.js";
import { ImageObjects } from "../masks/image-objects.js";
import { MaskLoader } from "../masks/mask-loader.js";
import { windowOf } from "../page.js";
import { frameText } from "../view/fit.js";
import { prefers } from "../view/preferences.js";
import { Theme } from "../view/theme.js";
import type { View } from "../view/view.js";
import { Hold } from "./hold.js";

export interface Update {
  /** The options that differ from the last reading. */
  changes: string[];
  /** Setting the seed that the attribute already has still takes a restarted plate back to it. */
  backToSeed: boolean;
  refusals: Set<string>;
}

/** Gathers a plate's options from the page: its attributes, size, colours, fonts and the user's preferences. */
export class OptionReader {
  readonly #host: Element;
  readonly #view: View;
  readonly #theme: Theme;
  readonly #masks: MaskLoader;
  readonly #clearing: Clearing;
  readonly #scrollMix: ScrollMix;
  readonly #reading: ReadingPlace;
  readonly #hold: Hold;
  #settings = new Settings();
  #isStale = true;
  #seedWasSet = false;
  #hasSize = false;
  #area = 1;

  /** `onChange` is called when a colour has changed, a mask has loaded, or the page has moved in a way that matters. */
  constructor(root: ShadowRoot, view: View, onChange: () => void) {
    this.#host = root.host;
    this.#view = view;
    this.#theme = new Theme(root, onChange);
    this.#masks = new MaskLoader(view.frame, ImageObjects.of(root.host), onChange);
    this.#clearing = new Clearing(root.host, onChange);
    this.#scrollMix = new ScrollMix(root.host, onChange);
    this.#reading = new ReadingPlace(root.host, onChange);
    this.#hold = new Hold(root.host);
  }

  /** The options in force. */
  get settings(): Settings {
    return this.#settings;
  }

  /** The same, but with a fixed grid for a picture that is held in a frame of another size. */
  get shown(): Settings {
    return this.#hold.shown(this.#settings);
  }

  /** Whether the frame had a size at the last reading. */
  get hasSize(): boolean {
    return this.#hasSize;
  }

  /** The frame's area in CSS pixels, at the last reading. */
  get area(): number {
    return this.#area;
  }

  get isLoadingMask(): boolean {
    return this.#masks.slots.some((slot) => slot.isLoading);
  }

  awaitLatestMasks(): void {
    for (const slot of this.#masks.slots) slot.awaitLatest();
  }

  noteDrawn(): void {
    for (const slot of this.#masks.slots) slot.noteDrawn();
  }

  get needsReading(): boolean {
    return this.#isStale && isLoaded() && this.#host.isConnected;
  }

  /** Whether the settings are up to date, with nothing still to come. */
  get isSettled(): boolean {
    return !this.#isStale && !this.isLoadingMask && this.#host.isConnected;
  }

  /** Watches the page around the plate until the signal aborts. */
  watch(signal: AbortSignal): void {
    this.#theme.watchGround(signal);
    signal.addEventListener("abort", () => {
      this.#scrollMix.stop();
      this.#reading.stop();
      this.#clearing.stop();
      this.#hold.stop();
    });
  }

  markStale(attribute?: string): void {
    this.#isStale = true;
    this.#seedWasSet ||= attribute === "seed";
  }

  /** A refused option keeps its last good value, or its default. */
  read(player: Player): Update {
    const before = this.#settings;
    const backToSeed = this.#seedWasSet && this.#host.getAttribute("seed") === before.text("seed");
    this.#isStale = false;
    this.#seedWasSet = false;
    const refusals = new Set<string>();
    const refuse = (message: string) => refusals.add(message);
    const wanted = this.#hold.keepLook(new Settings(this.#given(player, refuse), before, refuse), before);
    if (wanted.changesFrom(before).length > 0)
      this.#settings = nearestAccepted(wanted, player.driver && before, (settings) => player.check(settings), refuse);
    const changes = this.#settings.changesFrom(before);
    const remark = changes.includes("foods") && foodsRemark(this.#settings.text("foods") ?? "");
    if (remark) refuse(remark);
    if (this.#settings.facts.remark && !this.isLoadingMask) refuse(this.#settings.facts.remark);
    return { changes, backToSeed, refusals };
  }

  #given(player: Player, refuse: Refuse): Given {
    const texts: Texts = new Map(ImageObjects.of(this.#host).texts);
    for (const name of ATTRIBUTES) {
      const text = this.#host.getAttribute(name);
      if (text !== null) texts.set(name, text);
    }
    // React 18 writes a prop that is off as this word.
    if (texts.get("rest") === "false") texts.delete("rest");
    if (prefers(windowOf(this.#host), "reducedMotion")) texts.set("still", "");
    const { clientWidth, clientHeight } = this.#view.frame;
    this.#hasSize = clientWidth > 1 && clientHeight > 1;
    this.#area = clientWidth * clientHeight || 1;
    // A plate that has been hidden keeps the grid that it had.
    const frame = this.#hasSize ? frameText(this.#view.frame) : this.#settings.text("frame");
    if (frame) texts.set("frame", frame);
    this.#hold.keepFrame(texts, this.#settings, player.driver?.grid);
    this.#theme.read(texts, refuse);
    this.#scrollMix.resolve(texts);
    const images = this.#masks.resolve(texts, this.#settings.scene, refuse);
    const shown = (name: string) => this.#hold.framing.get(name) ?? texts.get(name);
    const locate = () => this.#view.locate(shown, this.#view.clearingLens);
    this.#clearing.resolve(texts, locate, refuse);
    this.#reading.resolve(texts, locate);
    return new Map([...texts, ...images]);
  }
}

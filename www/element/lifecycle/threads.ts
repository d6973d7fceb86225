/** Chooses the thread that a plate works on, and moves it when that changes. */

import { type Driver, type Listener, LocalDriver } from "../../engine/driver.js";
import type { Settings } from "../../engine/options/settings.js";
import { Simulation } from "../../engine/simulation.js";
import type { Thread } from "../../engine/types.js";
import { freestLink, hasWorkers } from "../../worker/pool.js";
import { type Arrival, RemoteDriver } from "../../worker/remote-driver.js";
import type { View } from "../view/view.js";

export class Threads {
  /** Whether it is kept on the page's thread for good: code needs answers at once, or its worker has died. */
  isPinned = false;
  /** A page is printed as it stands, with no time for a worker to answer. */
  isPrinting = false;
  readonly #view: View;
  readonly #listener: Listener;

  constructor(view: View, listener: Listener) {
    this.#view = view;
    this.#listener = listener;
  }

  wanted(settings: Settings): Thread {
    return this.isPinned || this.isPrinting || settings.word("thread") === "page" || !hasWorkers() ? "page" : "worker";
  }

  /** A colony at step 0. */
  start(settings: Settings): Driver {
    const { given } = settings;
    if (this.wanted(settings) === "page") return this.#onPage(new Simulation(given));
    return this.#inWorker({ origin: { given } });
  }

  /** The same colony on the other thread. */
  moved(driver: Driver): Driver {
    const { step, seed, grid } = driver;
    const simulation = driver.handOver();
    if (driver.thread === "worker") return this.#onPage(simulation);
    const origin = simulation.snapshot();
    simulation.free();
    return this.#inWorker({ origin, step, seed, grid });
  }

  #onPage(simulation: Simulation): Driver {
    return new LocalDriver(simulation, (size) => this.#view.contextFor(size), this.#listener);
  }

  #inWorker(arrival: Arrival): Driver {
    return new RemoteDriver(freestLink(), arrival, (isFirst) => this.#view.transferCanvas(isFirst), this.#listener);
  }
}

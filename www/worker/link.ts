/** The page's end of the line to one worker. It notices if the worker dies, and keeps it from working flat out. */

import { THREAD_SHARES } from "../engine/pacing/scheduler.js";
import { launch } from "./launch.js";
import type { Reply, Request, Turn } from "./messages.js";

/** A worker is given up after this many checks, so many ms apart, at which it owed an answer and had said nothing. */
const MOST_SILENT_CHECKS = 10;
const CHECK_GAP = 500;
/** A worker outlives its last plate by this many ms, as pages often replace one with another. */
const LINGER = 1000;
/** The ms by which a worker may run ahead of its share of the time. */
const MOST_OVERWORK = 50;

/** A plate in the worker. */
export interface Client {
  hear(reply: Reply): void;
  /** Another plate's turn has ended. */
  wake(): void;
  /** The worker has died, or could not start. */
  lose(): void;
}

let lastId = 0;

export class Link {
  readonly #clients = new Map<number, Client>();
  /** Each is given nothing if the worker dies. */
  readonly #pngs = new Map<number, (png?: Blob | Error) => void>();
  /** How many turns each plate awaits an answer to, and those plates whose turn is a long one. */
  readonly #owed = new Map<number, number>();
  readonly #long = new Set<number>();
  readonly #life = new AbortController();
  readonly #onEnd: (hasDied: boolean) => void;
  /** Until the worker has started, what it is to be sent. */
  readonly #held: Request[] = [];
  #worker: Worker | undefined;
  #watch: number | undefined;
  #silentChecks = 0;
  #linger: number | undefined;
  #restedAt = 0;

  /** `onEnd` is told whether the worker died, or was only no longer needed. */
  constructor(onEnd: (hasDied: boolean) => void) {
    this.#onEnd = onEnd;
    launch(this.#life.signal).then((worker) => {
      if (!worker) return this.#end();
      this.#worker = worker;
      worker.onmessage = ({ data }) => this.#hear(data);
      worker.onmessageerror = () => this.#end();
      worker.onerror = (event) => {
        event.preventDefault();
        this.#end();
      };
      for (const request of this.#held.splice(0)) this.#post(request);
    });
  }

  get plates(): number {
    return this.#clients.size;
  }

  get hasStarted(): boolean {
    return this.#worker !== undefined;
  }

  /** Whether a plate is opening there. They take turns, so that the page can put the one that matters most first. */
  get isTaken(): boolean {
    return this.#long.size > 0;
  }

  get isOverworked(): boolean {
    return this.#restedAt - performance.now() > MOST_OVERWORK;
  }

  join(client: Client): number {
    clearTimeout(this.#linger);
    this.#clients.set(++lastId, client);
    return lastId;
  }

  leave(plate: number): void {
    this.#clients.delete(plate);
    this.#post({ type: "free", plate });
    this.#lingerIfIdle();
  }

  send(plate: number, turn: Turn, isLong: boolean): void {
    this.#owed.set(plate, (this.#owed.get(plate) ?? 0) + 1);
    if (isLong) this.#long.add(plate);
    this.#startWatch();
    this.#post({ type: "turn", plate, turn });
  }

  /** Gives the `id` to ask for a PNG by. */
  awaitPng(onAnswer: (png?: Blob | Error) => void): number {
    this.#pngs.set(++lastId, onAnswer);
    return lastId;
  }

  #post(request: Request): void {
    const canvas = request.type === "turn" ? request.turn.transfer?.canvas : undefined;
    if (this.#worker) this.#worker.postMessage(request, canvas ? [canvas] : []);
    else this.#held.push(request);
  }

  #hear(reply: Reply): void {
    this.#silentChecks = 0;
    if (reply.type === "alive") return;
    if (reply.type === "png") return void this.#answerPng(reply.id, reply.png);
    const { plate } = reply;
    const owed = reply.type === "failure" ? 0 : (this.#owed.get(plate) ?? 0) - Number(reply.type === "report");
    if (owed > 0) this.#owed.set(plate, owed);
    else this.#owed.delete(plate);
    const wasLong = owed <= 0 && this.#long.delete(plate);
    if (reply.type === "report" && !wasLong) {
      const { cost } = reply.report;
      this.#restedAt = Math.max(this.#restedAt, performance.now() - cost) + cost / THREAD_SHARES.worker;
    }
    this.#clients.get(plate)?.hear(reply);
    if (wasLong) for (const client of this.#clients.values()) client.wake();
  }

  #answerPng(id: number, png?: Blob | Error): void {
    this.#pngs.get(id)?.(png);
    this.#pngs.delete(id);
    this.#lingerIfIdle();
  }

  /** A worker that is stopped from outside says nothing. Counting checks, and not time, allows for a frozen tab. */
  #startWatch(): void {
    this.#watch ??= window.setInterval(() => {
      if (this.#owed.size + this.#pngs.size === 0) this.#stopWatch();
      else if (++this.#silentChecks >= MOST_SILENT_CHECKS) this.#end();
    }, CHECK_GAP);
  }

  #stopWatch(): void {
    clearInterval(this.#watch);
    this.#watch = undefined;
    this.#silentChecks = 0;
  }

  get #isNeeded(): boolean {
    return this.#clients.size + this.#pngs.size > 0;
  }

  #lingerIfIdle(): void {
    if (this.#isNeeded) return;
    this.#linger = window.setTimeout(() => {
      this.#end();
      this.#life.abort();
    }, LINGER);
  }

  /** The worker is not stopped yet, as Firefox would blank its canvases before the page had painted them again. */
  #end(): void {
    this.#stopWatch();
    this.#onEnd(this.#isNeeded);
    for (const id of [...this.#pngs.keys()]) this.#answerPng(id);
    for (const client of [...this.#clients.values()]) client.lose();
  }
}

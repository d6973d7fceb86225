/** What a plate tells its page: events, and the `ready` promise. */

interface Waiting {
  promise: Promise<void>;
  resolve(): void;
  reject(error: Error): void;
}

export class EventReporter {
  readonly #host: HTMLElement;
  #waiting: Waiting | undefined;
  /** The refusals that still stand, which are not repeated. */
  #standing = new Set<string>();
  #warning: string | undefined;
  #wasSettled = false;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  get isAwaited(): boolean {
    return this.#waiting !== undefined;
  }

  /** Settles at the next opening frame or failure. It is made on demand, so an unread one is never left unhandled. */
  wait(): Promise<void> {
    if (!this.#waiting) {
      const waiting = {} as Waiting;
      waiting.promise = new Promise((resolve, reject) => Object.assign(waiting, { resolve, reject }));
      this.#waiting = waiting;
    }
    return this.#waiting.promise;
  }

  /** Events wait for the current work to end, so that a listener may do anything to the plate. */
  emit(event: Event): void {
    queueMicrotask(() => {
      const unhandled = this.#host.dispatchEvent(event);
      if (unhandled && event instanceof ErrorEvent) console.warn(`<slime-plate> ${event.message}`);
    });
  }

  settle(): void {
    this.#waiting?.resolve();
    this.#waiting = undefined;
  }

  refused(messages: Set<string>): void {
    for (const message of messages) if (!this.#standing.has(message)) this.#error(new RangeError(message));
    this.#standing = messages;
  }

  /** Reports, once, what the scene has had to leave out. */
  warned(message: string | undefined): void {
    if (message && message !== this.#warning) this.#error(new RangeError(message));
    this.#warning = message;
  }

  /** Tells of a picture, and of each time that the colony comes to have settled. On the opening frame that follows `ready`. */
  drew(isSettled: () => boolean): void {
    queueMicrotask(() => {
      const wasSettled = this.#wasSettled;
      this.#host.dispatchEvent(new Event("draw"));
      this.#wasSettled = isSettled();
      if (this.#wasSettled && !wasSettled) this.emit(new Event("settled"));
    });
  }

  /** After any news of the colony, it has yet to settle. */
  told(news: string): void {
    this.emit(new Event(news));
    this.#wasSettled = false;
  }

  failed(error: Error): void {
    this.#error(error);
    this.#waiting?.reject(error);
    this.#waiting = undefined;
  }

  #error(error: Error): void {
    this.emit(new ErrorEvent("error", { message: error.message, error, cancelable: true }));
  }
}

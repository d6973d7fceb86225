/** Runs in a test page before the element, and watches its workers from both ends. */
{
  /** Runs in the worker before its own script. */
  const inside = () => {
    Object.assign(self, { blits: 0, compiles: 0, callbacks: 0, stall: 0 });
    const count = (owner, name, counter) => {
      owner[name] = new Proxy(owner[name], {
        apply: (...call) => ++self[counter] && Reflect.apply(...call),
        construct: (target, args) => ++self[counter] && Reflect.construct(target, args),
      });
    };
    count(OffscreenCanvasRenderingContext2D.prototype, "putImageData", "blits");
    for (const name of ["compile", "instantiate"]) count(WebAssembly, name, "compiles");
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval", "MessageChannel"])
      count(self, name, "callbacks");
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(target, args) {
        const instance = new target(...args);
        self.wasmMemory = instance.exports.memory;
        return instance;
      },
    });
    addEventListener("message", (event) => {
      const [port] = event.ports;
      if (port) event.stopImmediatePropagation();
      if (port) port.postMessage(new Function(`return (${event.data})()`)());
      else for (const end = performance.now() + stall; performance.now() < end; );
    });
  };

  window.workers = [];
  window.Worker = class extends Worker {
    /** What the page has sent it. */
    sent = [];
    unanswered = 0;
    mostUnanswered = 0;
    hasEnded = false;

    constructor(url, options) {
      const source = `(${inside})(); importScripts("${url}");`;
      super(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), options);
      this.addEventListener("message", ({ data }) => data.type === "report" && this.unanswered--);
      workers.push(this);
    }

    postMessage(request, transfer) {
      this.sent.push(request);
      if (request.type === "turn") this.mostUnanswered = Math.max(this.mostUnanswered, ++this.unanswered);
      super.postMessage(request, transfer);
    }

    terminate() {
      this.hasEnded = true;
      super.terminate();
    }

    /** Calls a function in the worker, after all that it has been sent. */
    run(code) {
      const { port1, port2 } = new MessageChannel();
      super.postMessage(`${code}`, [port2]);
      return new Promise((resolve) => {
        port1.onmessage = ({ data }) => resolve(data);
      });
    }
  };

  window.compiles = 0;
  WebAssembly.compile = new Proxy(WebAssembly.compile, { apply: (...call) => ++compiles && Reflect.apply(...call) });
  window.until = async (isDone) => {
    while (!isDone()) await waitFrames(1);
  };
  window.stepsOn = (plate, steps = 5) => {
    const { step } = plate.info;
    return until(() => plate.info.step >= step + steps);
  };
  window.redraws = async (plate) => {
    const picture = async () => {
      await Object.assign(plate, { paused: true }).ready;
      return digest(pixels(plate));
    };
    for (const before = await picture(); (await picture()) === before; await stepsOn(plate)) plate.play();
  };
  window.pngOf = async (plate, options) => digest(new Uint8Array(await (await plate.toBlob(options)).arrayBuffer()));
}

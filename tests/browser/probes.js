/** Runs in each test page before its own scripts, and gives tests eyes. */
{
  const realFrame = requestAnimationFrame.bind(window);
  const counts = { blits: 0, frameRequests: 0, images: 0, instances: 0 };
  const count = (owner, name, counter, seen) => {
    const note = (result) => {
      counts[counter]++;
      seen?.(result);
      return result;
    };
    owner[name] = new Proxy(owner[name], {
      apply: (...call) => note(Reflect.apply(...call)),
      construct: (target, args) => note(Reflect.construct(target, args)),
    });
  };
  count(CanvasRenderingContext2D.prototype, "putImageData", "blits");
  count(window, "requestAnimationFrame", "frameRequests");
  count(window, "ImageData", "images");
  count(WebAssembly, "Instance", "instances", (instance) => {
    window.wasmMemory = instance.exports.memory;
  });

  // An event itself would keep its plate alive, and look like a leak.
  const events = [];
  for (const type of ["ready", "draw", "restart", "error"]) {
    document.addEventListener(
      type,
      (event) => event.target.localName === "slime-plate" && events.push({ type, message: event.message }),
      true,
    );
  }

  const canvasOf = (plate) => plate.shadowRoot.querySelector("canvas");
  const contextOf = (plate) => {
    const canvas = canvasOf(plate);
    const { width, height } = canvas;
    // A canvas that a worker has can only be copied.
    const context = canvas.getContext("2d") ?? new OffscreenCanvas(width, height).getContext("2d");
    if (context.canvas === canvas) return context;
    if (window.mayCopy === false) throw new Error("To read a worker's canvas, open the page with `openToCopy`.");
    context.drawImage(canvas, 0, 0);
    return context;
  };
  const pixels = (plate) => contextOf(plate).getImageData(0, 0, canvasOf(plate).width, canvasOf(plate).height).data;
  const digest = ({ buffer }) => {
    const hash = new Uint8Array(buffer).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
    return (hash >>> 0).toString(16).padStart(8, "0");
  };
  const mount = (attributes = {}, parent = document.body) => {
    const plate = document.createElement("slime-plate");
    for (const [name, value] of Object.entries(attributes)) plate.setAttribute(name, value);
    return parent.appendChild(plate);
  };

  Object.assign(window, {
    counts,
    canvasOf,
    contextOf,
    pixels,
    digest,
    mount,
    MONOSPACE: 'local("DejaVu Sans Mono"),local("Menlo"),local("Courier New")',
    /** The digest of the opening picture that a plate's words give now. */
    async maskOf(plate) {
      await plate.ready;
      plate.restart(1);
      plate.advance(20);
      return digest(plate.trail());
    },
    canvasSize: (plate) => [canvasOf(plate).width, canvasOf(plate).height],
    fired: (type) => events.filter((event) => event.type === type).length,
    errors: () => events.filter((event) => event.type === "error").map((event) => event.message),
    allReady: () => Promise.all([...document.querySelectorAll("slime-plate")].map((plate) => plate.ready)),
    async waitFrames(frames) {
      for (let frame = 0; frame < frames; frame++) await new Promise(realFrame);
    },
    /** The colour of the cell with the least trail. */
    paperOf(plate) {
      const trail = plate.trail();
      const at = 4 * trail.indexOf(trail.reduce((a, b) => Math.min(a, b)));
      return [...pixels(plate).subarray(at, at + 4)];
    },
    /** The opened plate for a row of tests/fixtures/digests.txt. */
    async mountRow(pairs) {
      const {
        theme = "light",
        size,
        frame = size,
        ...attributes
      } = Object.fromEntries(pairs.split(" ").map((pair) => pair.split(/=(.*)/, 2)));
      // The ratio gives the canvas the row's size in device pixels.
      window.devicePixelRatio = size ? Number.parseInt(size, 10) / Number.parseInt(frame, 10) : 1;
      const box = frame?.replace(/(\d+)x(\d+)/, "width:$1px;height:$2px") ?? "";
      const plate = mount({ ...attributes, paused: "", style: `color-scheme:${theme};${box}` });
      await plate.ready;
      return plate;
    },
    async digestsOf(pairs) {
      const plate = await mountRow(pairs);
      const found = `${digest(plate.trail())} ${digest(pixels(plate))}`;
      plate.remove();
      return found;
    },
  });
}

/** Planting food and salt by mouse, touch and keyboard. */

/** A drag plants this many CSS pixels apart. */
const SPACING = 16;
/** A press that is held for this many ms plants salt. */
const LONG_PRESS = 450;
/** How far an arrow key moves the aim, as a share of the frame. */
const NUDGE = 0.05;
const ARROWS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

/** Takes a point as shares of the frame. */
export type Plant = (x: number, y: number, salt: boolean) => void;

/** `surface` is the button that covers the picture. It plants only while it has the class `planting`. */
export function onPlant(surface: HTMLElement, plant: Plant): void {
  let last: PointerEvent | undefined;
  let salt: boolean | undefined;
  let aim: [number, number] = [0.5, 0.5];
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => surface.addEventListener(type, (event) => surface.matches(".planting") && listener(event));
  const plantAt = (event: PointerEvent, pressed: PointerEvent) => {
    salt ??= pressed.shiftKey || pressed.button === 2 || event.timeStamp - pressed.timeStamp > LONG_PRESS;
    plant(event.offsetX / surface.clientWidth, event.offsetY / surface.clientHeight, salt);
    last = event;
  };
  on("pointerdown", (event) => {
    [last, salt] = [event, undefined];
  });
  on("pointermove", (event) => {
    // A finger that moves up or down is about to scroll the page.
    const down = event.pointerType === "touch" && salt === undefined ? 0 : 1;
    if (last && event.buttons && Math.hypot(event.x - last.x, down * (event.y - last.y)) > SPACING)
      plantAt(event, last);
  });
  on("pointerup", (event) => {
    if (last && salt === undefined) plantAt(event, last);
    last = undefined;
  });
  on("contextmenu", (event) => event.preventDefault());
  on("click", (event) => event.detail || plant(...aim, event.shiftKey));
  on("keydown", (event) => {
    const direction = ARROWS.get(event.key);
    if (!direction) return;
    event.preventDefault();
    const nudged = (share: number, sign: number) => Math.min(1, Math.max(0, share + sign * NUDGE));
    aim = [nudged(aim[0], direction.x), nudged(aim[1], direction.y)];
    surface.style.backgroundPosition = aim.map((share) => `calc(${share * 100}% + ${(share - 0.5) * 24}px)`).join(" ");
  });
}

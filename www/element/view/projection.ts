/** Where a picture is on screen, however the page has scaled, turned, tilted or mirrored it. */

import type { Size, SlimePlateBox } from "../../engine/types.js";

export type Point = [x: number, y: number];
/** Clockwise from the top left, as the picture has them. */
export type Corners = [DOMPoint, DOMPoint, DOMPoint, DOMPoint];

/** The perspective transform that takes the unit square to these corners. */
function matrixTo([a, b, c, d]: Corners): DOMMatrix {
  const cross = (p: Point, q: Point) => p[0] * q[1] - p[1] * q[0];
  const right: Point = [b.x - c.x, b.y - c.y];
  const bottom: Point = [d.x - c.x, d.y - c.y];
  const taper: Point = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
  const m14 = cross(taper, bottom) / cross(right, bottom) || 0;
  const m24 = cross(right, taper) / cross(right, bottom) || 0;
  const across = { m11: b.x * (1 + m14) - a.x, m12: b.y * (1 + m14) - a.y, m14 };
  const down = { m21: d.x * (1 + m24) - a.x, m22: d.y * (1 + m24) - a.y, m24 };
  return DOMMatrix.fromMatrix({ ...across, ...down, m41: a.x, m42: a.y });
}

function project(matrix: DOMMatrix, [x, y]: Point): Point {
  const projected = matrix.transformPoint({ x, y });
  return [projected.x / projected.w, projected.y / projected.w];
}

export class Projection {
  /** The whole picture's, in CSS pixels before any transform. */
  readonly size: Size;
  /** From shares of the picture to shares of the frame, and the part of the picture that the lens shows. */
  readonly #toFrame: DOMMatrix;
  readonly #view: SlimePlateBox;
  /** From shares of the picture to the viewport, and back. */
  readonly #toScreen: DOMMatrix;
  readonly #toPicture: DOMMatrix;

  /** The corners are the frame's. What the lens shows is centred on it, and may overhang it or fall short of it. */
  constructor(corners: Corners, frame: Size, shown: Size, view: SlimePlateBox) {
    const [x, y, width, height] = view;
    const toFrame = new DOMMatrix()
      .translate(0.5, 0.5)
      .scale(shown.width / frame.width, shown.height / frame.height)
      .translate(-0.5, -0.5)
      .scale(1 / width, 1 / height)
      .translate(-x, -y);
    this.size = { width: shown.width / width, height: shown.height / height };
    this.#view = view;
    this.#toFrame = toFrame;
    this.#toScreen = matrixTo(corners).multiply(toFrame);
    this.#toPicture = this.#toScreen.inverse();
  }

  /** The picture's shorter side as it is seen, through its middle. */
  get shorterSide(): number {
    const length = (from: Point, to: Point) => {
      const [start, end] = [project(this.#toScreen, from), project(this.#toScreen, to)];
      return Math.hypot(end[0] - start[0], end[1] - start[1]);
    };
    return Math.min(length([0, 0.5], [1, 0.5]), length([0.5, 0], [0.5, 1]));
  }

  /** From 0 where the picture's sides run along the screen's, to 1 where they are half way between. */
  get slant(): number {
    const { m11, m12, m21, m22 } = this.#toScreen;
    const upright = Math.abs(m11 * m22);
    const sideways = Math.abs(m12 * m21);
    return (2 * Math.sqrt(upright * sideways)) / (upright + sideways);
  }

  /** From the viewport to shares of the picture. */
  fromScreen({ x, y }: { x: number; y: number }): Point {
    return project(this.#toPicture, [x, y]);
  }

  /** From shares of the frame to shares of the picture. */
  fromFrame(point: Point): Point {
    return project(this.#toFrame.inverse(), point);
  }

  toFrame(point: Point): Point {
    return project(this.#toFrame, point);
  }

  /** Whether a point lies on the picture, and is not cropped away. */
  shows([x, y]: Point): boolean {
    const [[left, top], [right, bottom]] = [this.fromFrame([0, 0]), this.fromFrame([1, 1])];
    const [across, down, width, height] = this.#view;
    const isInFrame = x >= left && x <= right && y >= top && y <= bottom;
    return isInFrame && x >= across && x <= across + width && y >= down && y <= down + height;
  }
}

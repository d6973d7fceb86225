import { StreamTarget, type StreamTargetChunk } from "mediabunny";

/** A file that is handed to the browser as it is written, so that the page holds no copy of it. */
export class BlobFile {
  readonly target = new StreamTarget(new WritableStream({ write: (chunk) => this.#write(chunk) }), { chunked: true });
  #blob = new Blob();

  /** A muxer leaves room for its header, and comes back to it. */
  #write({ data, position }: StreamTargetChunk): void {
    const gap = new Uint8Array(Math.max(0, position - this.#blob.size));
    this.#blob = new Blob([this.#blob.slice(0, position), gap, data, this.#blob.slice(position + data.length)]);
  }

  asType(type: string): Blob {
    return new Blob([this.#blob], { type });
  }
}

/** Filled in by the build. */
declare const WORKER_SOURCE: string;

/** main.ts as a script. */
export const SOURCE = WORKER_SOURCE;

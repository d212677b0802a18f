/** What `torreluz site` writes into build.js. */

/** Pyodide's folder. */
export const RUNTIME: string;
/** The bytes of the large downloads together. */
export const DOWNLOAD_SIZE: number;
/** The operations that may take long. */
export const SEARCHES: string[];

declare global {
  /** In the service worker: a hash of every file, and their paths. */
  const BUILD: string;
  const FILES: string[];
}

/** How the static site reaches Python: Pyodide, in two workers, so that no move waits on a search. */

import { SEARCHES } from "./build.js";

/**
 * @typedef {object} Job
 * @property {string} line the operation and its request, as JSON
 * @property {AbortSignal} [signal]
 * @property {(answer: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/** How long a cancelled search may run on. Most end sooner than a new Python would start. */
const GRACE_MS = 1000;

/** One Python, which takes jobs in order and is started again whenever it has to be stopped. */
class Python {
  /** @type {Worker | undefined} */
  #worker;
  #ready = false;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | undefined} */
  #running;
  #stoppable;
  #onProgress;
  #endDownload = () => {};
  /** @type {Promise<void>} settles once the large files have arrived, or failed to */
  downloaded = new Promise((resolve) => {
    this.#endDownload = resolve;
  });

  /**
   * @param {boolean} stoppable whether a cancelled job is worth a restart
   * @param {(fraction: number) => void} onProgress
   */
  constructor(stoppable, onProgress) {
    this.#stoppable = stoppable;
    this.#onProgress = onProgress;
  }

  start() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = ({ message }) => this.#hear({ failure: message ?? "no worker" });
  }

  /** @param {Job} job */
  add(job) {
    job.signal?.addEventListener("abort", () => this.#cancel(job), { once: true });
    this.#waiting.push(job);
    this.#advance();
  }

  #advance() {
    this.start();
    if (!this.#ready || this.#running) return;
    this.#running = this.#waiting.shift();
    if (this.#running) this.#worker?.postMessage(this.#running.line);
  }

  /** @param {{ progress?: number, arrived?: boolean, answer?: string, failure?: string }} news */
  #hear({ progress, arrived, answer, failure }) {
    if (arrived || progress === undefined) this.#endDownload();
    if (failure !== undefined) {
      // A crash costs only the job that caused it; a Python that cannot load fails them all.
      const lost = this.#running ? [this.#running] : this.#waiting.splice(0);
      for (const job of lost) job.reject(new Error(failure));
      this.#stop();
      if (this.#waiting.length) this.#advance();
      return;
    }
    if (progress !== undefined) {
      this.#ready = progress === 1;
      this.#onProgress(progress);
    } else if (answer !== undefined) {
      this.#running?.resolve(JSON.parse(answer));
      this.#running = undefined;
    }
    this.#advance();
  }

  /** @param {Job} job */
  #cancel(job) {
    job.reject(job.signal?.reason);
    this.#waiting = this.#waiting.filter((other) => other !== job);
    if (!this.#stoppable) return;
    setTimeout(() => {
      if (this.#running !== job) return;
      this.#stop();
      this.start();
    }, GRACE_MS);
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    this.#ready = false;
  }
}

let loaded = 0;
/** @type {((fraction: number) => void)[]} */
const listeners = [];
const searcher = new Python(true, () => {});
const player = new Python(false, (fraction) => {
  loaded = fraction;
  for (const listener of listeners) listener(fraction);
  if (fraction === 1) keepOffline();
});
player.start();

/**
 * Run an operation. A refusal resolves too, as `{ error: { code, reason } }`; the promise
 * rejects only when the signal aborts or Python cannot be reached.
 * @param {string} name
 * @param {object} request
 * @param {{ signal?: AbortSignal }} [options]
 * @returns {Promise<any>}
 */
export async function call(name, request, { signal } = {}) {
  const python = SEARCHES.includes(name) ? searcher : player;
  // The second Python finds in the browser's cache what the first has downloaded.
  if (python === searcher) await player.downloaded;
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    python.add({ line: JSON.stringify([name, request]), signal, resolve, reject });
  });
}

/**
 * Tell `listener` how much of Python has loaded, from 0 to 1.
 * @param {(fraction: number) => void} listener
 */
export function onProgress(listener) {
  listeners.push(listener);
  listener(loaded);
}

/** Have the site's files kept. Where the browser forbids it, the site still works online. */
function keepOffline() {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

let kept = Boolean(navigator.serviceWorker?.controller);
if (kept) navigator.serviceWorker.ready.then((build) => build.update()).catch(() => {});
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  // A new build has taken over, and old scripts must not meet its Python. The game is in storage.
  if (kept) location.reload();
  kept = true;
});

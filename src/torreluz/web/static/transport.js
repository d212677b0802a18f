/** How the page reaches Python: here, a server. The static site swaps this one file. */

/**
 * Run an operation. A refusal resolves too, as `{ error: { code, reason } }`; the promise
 * rejects only when the signal aborts or Python cannot be reached.
 * @param {string} name
 * @param {object} request
 * @param {{ signal?: AbortSignal }} [options]
 * @returns {Promise<any>}
 */
export async function call(name, request, { signal } = {}) {
  const response = await fetch(`api/${name}`, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      "Accept-Language": document.documentElement.lang,
    },
    body: JSON.stringify(request),
    signal,
  });
  return response.json();
}

/**
 * Tell `listener` how much of Python has loaded, from 0 to 1. A server's is ready at once.
 * @param {(fraction: number) => void} listener
 */
export function onProgress(listener) {
  listener(1);
}

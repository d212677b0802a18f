/** Pyodide with the package in it: a line of JSON in, a line of JSON out. */

import { DOWNLOAD_SIZE, RUNTIME } from "./build.js";

/** The share of the progress bar that is downloading; the rest is Python starting. */
const DOWNLOADING = 0.9;

const BRIDGE = `
import json, sys
sys.path.insert(0, "/site")
from torreluz.web.operations import perform
lambda line: json.dumps(perform(*json.loads(line)))
`;

let received = 0;

/** @param {Response} response */
async function count(response) {
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    received += part.value.length;
    postMessage({ progress: DOWNLOADING * Math.min(received / DOWNLOAD_SIZE, 1) });
  }
  if (received >= DOWNLOAD_SIZE) postMessage({ progress: DOWNLOADING, arrived: true });
}

/** @param {unknown} cause */
function fail(cause) {
  postMessage({ failure: String(cause) });
}

// Pyodide fetches its own files, reports no progress, and waits for ever on one that is missing.
const plainFetch = fetch;
self.fetch = async (...request) => {
  try {
    const response = await plainFetch(...request);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    if (/\.(wasm|zip)$/.test(response.url)) count(response.clone()).catch(fail);
    const headers = { "Content-Type": "application/wasm" };
    const mislabelled = response.headers.get("Content-Type") !== headers["Content-Type"];
    return response.url.endsWith(".wasm") && mislabelled
      ? new Response(response.body, { headers })
      : response;
  } catch (cause) {
    fail(cause);
    throw cause;
  }
};

async function start() {
  const indexURL = new URL(RUNTIME, import.meta.url).href;
  const source = fetch("torreluz.zip").then((response) => response.arrayBuffer());
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  const pyodide = await loadPyodide({ indexURL, createPyodideModule });
  pyodide.unpackArchive(await source, "zip", { extractDir: "/site" });
  const perform = pyodide.runPython(BRIDGE);
  self.onmessage = ({ data }) => postMessage({ answer: perform(data) });
  postMessage({ progress: 1 });
}

start().catch(fail);

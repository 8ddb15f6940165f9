// Starts the worker that thinks. It is made from a Blob, which a page opened from a file may do too.

/** @type {Promise<[string, BufferSource]> | undefined} The worker's script and wasm. */
let workerFiles;

/** @param {string} address */
async function fetchWorkerFile(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response;
}

/** @returns {Promise<[string, BufferSource]>} */
async function findWorkerFiles() {
  const embedded = globalThis.tetroEmbedded;
  if (embedded) return [embedded.script, embeddedWasm(embedded)];
  const names = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=tetro-worker]"));
  const [script, wasm] = await Promise.all(names.content.split(" ").map(fetchWorkerFile));
  return Promise.all([script.text(), wasm.arrayBuffer()]);
}

/** They are kept once they have come, since the host may move on to another build. */
function loadWorkerFiles() {
  if (workerFiles) return workerFiles;
  workerFiles = findWorkerFiles().catch((error) => {
    workerFiles = undefined;
    throw error;
  });
  return workerFiles;
}

/** Runs in the worker. Its first message is the wasm, and each later one is a job. */
function serveJobs() {
  self.onmessage = ({ data: module }) => {
    wasm_bindgen.initSync({ module });
    self.onmessage = ({ data: job }) => self.postMessage(wasm_bindgen.think(job));
  };
}

window.tetroStartWorker = async () => {
  const [script, wasm] = await loadWorkerFiles();
  const source = new Blob([script, `\n(${serveJobs})();`], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source));
  worker.postMessage(wasm);
  return worker;
};

// The files are fetched once the player acts or looks away, so that they never delay the first screen.
for (const event of ["keyup", "pointerup", "blur"]) {
  addEventListener(event, () => loadWorkerFiles().catch(console.warn), { once: true });
}

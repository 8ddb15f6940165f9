// Starts the worker that thinks, when the wasm asks for one.

window.tetroStartWorker = async () => {
  const embedded = globalThis.tetroEmbedded;
  if (embedded) {
    // A page opened from a file may make a worker only from a Blob.
    const script = new Blob([embedded.worker], { type: "text/javascript" });
    return workerWith(URL.createObjectURL(script), embeddedWasm(embedded));
  }
  return workerWith(addressOf("www/worker.js"), await download(addressOf("www/pkg/tetro_bg.wasm")));
};

/**
 * @param {string} script
 * @param {BufferSource} wasm
 */
function workerWith(script, wasm) {
  const worker = new Worker(script);
  worker.postMessage(wasm);
  return worker;
}

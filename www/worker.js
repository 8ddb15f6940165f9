// The worker that thinks. Its first message is the wasm, and each later one is a job.

// `make` puts wasm-pack's script before this one, except in a page built by wasm-pack alone.
if (typeof wasm_bindgen === "undefined") importScripts("pkg/tetro.js");

self.onmessage = ({ data: module }) => {
  wasm_bindgen.initSync({ module });
  self.onmessage = ({ data: job }) => self.postMessage(wasm_bindgen.think(job));
};

/** Defined by wasm-pack's script. Calling it instantiates the wasm, as `initSync` does. */
declare const wasm_bindgen: {
  (options: { module_or_path: Response | Uint8Array }): Promise<unknown>;
  initSync(options?: { module: BufferSource }): { __indirect_function_table: WebAssembly.Table };
  start(): Promise<void>;
  think(job: Uint8Array): Uint8Array;
};

/** Where nothing can be fetched: the worker's whole script, and the wasm in base64. */
declare var tetroEmbedded: { worker: string; wasm: string } | undefined;

interface Navigator {
  /** Only Apple's browsers have it: whether the page runs as an installed app. */
  readonly standalone?: boolean;
}

/** Called by the wasm's panic hook. */
declare var tetroFailed: (detail: string) => void;

/** Called by the wasm when it has something to think about. */
declare var tetroStartWorker: () => Promise<Worker>;

/** Called by the hosted page's wasm for the rest of itself. */
declare var tetroLoadLater: (callback: number, data: number) => Promise<void>;

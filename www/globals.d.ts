/** Defined by www/pkg/tetro.js. Instantiates the wasm and runs its start function. */
declare const wasm_bindgen:
  | ((options: { module_or_path: Response | Uint8Array }) => Promise<unknown>)
  | undefined;

/** The wasm in base64, where it cannot be fetched. */
declare var tetroWasm: string | undefined;

/** Called by the wasm's panic hook. */
declare var tetroFailed: (detail: string) => void;

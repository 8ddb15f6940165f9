// Starts the wasm, which does the rest, or says why it cannot.
// The page's first scripts keep to the syntax of 2019, so that a browser too old to play can say so.

/** What the style sheets need: nesting, `:has()` and container queries. They are the newest needs. */
const FEATURES = ["selector(&)", "selector(:has(*))", "(container-type: size)"];

/** Home waits a moment in case the start is quick. One that has taken this long is not. */
const QUICK_START_MS = 400;

/** The messages that cannot wait for the wasm, by id. */
const FAILURES = {
  failed_bug: "Tetro hit a bug and stopped. Reload the page to carry on.",
  failed_download: "Tetro could not be downloaded. Check your connection and reload the page.",
  failed_no_wasm: "Tetro's wasm is missing. Run “make” in its folder, then reload this page.",
  failed_no_server:
    "This copy of Tetro needs a web server. To play from the disk, open tetro.html beside it.",
  failed_not_embedded:
    "To play straight from the disk, run “make” in Tetro's folder, then reload this page.",
  failed_mixed_builds:
    "Tetro's script and wasm are from different builds. Reload the page; if you built it yourself, run “make” again first.",
  failed_bad_wasm:
    "Tetro's wasm is damaged, or too new for this browser. Reload the page, or update the browser.",
  failed_start: "Tetro could not start. Reload the page to try again.",
  failed_old_browser:
    "This browser is too old for Tetro. Update it to Safari 16.5, Chrome 112, Firefox 121 or later. On an iPhone or iPad, that means updating iOS.",
  failed_no_webassembly:
    "Tetro needs WebAssembly, which this browser lacks or has turned off. Turn it on, or use a current browser.",
  failed_not_built: "Tetro is not built yet. Run “make” in its folder, then reload this page.",
};
/** @typedef {keyof typeof FAILURES} Failure */

/** @type {HTMLLinkElement | null} Only the site that `make dist` writes has this link. */
const hostedWasm = document.querySelector("link[rel=preload][as=fetch]");

/**
 * @param {Failure} id
 * @param {unknown} [detail] What the browser or the wasm said.
 */
function showFailure(id, detail) {
  const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
  // The first failure is the cause of any that follow.
  if (!failure.hidden) return;
  const write = () => {
    failure.textContent = translated(id, FAILURES[id]) + (detail ? ` (${detail})` : "");
  };
  write();
  speaking.then(write);
  failure.hidden = false;
}

/** @param {string} detail What the wasm said as it panicked, and where. */
window.tetroFailed = (detail) => {
  showFailure("failed_bug", detail);
};

/** @param {{ wasm: string }} embedded */
function embeddedWasm({ wasm }) {
  const text = atob(wasm);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** @returns {Promise<Response | Uint8Array | undefined>} */
async function findWasm() {
  const embedded = await embeddedFiles();
  if (embedded) return embeddedWasm(embedded);
  if (location.protocol === "file:") return undefined;
  // The only options with which WebKit takes the preloaded wasm rather than download it again.
  const response = await fetch(hostedWasm ? hostedWasm.href : "www/pkg/tetro_bg.wasm", {
    mode: "no-cors",
    credentials: "include",
  }).catch(() => Response.error());
  return response.ok ? response : undefined;
}

/** @returns {Failure} What to do when the wasm is not where it should be. */
function adviceWithoutWasm() {
  if (location.protocol !== "file:") {
    return hostedWasm ? "failed_download" : "failed_no_wasm";
  }
  return hostedWasm ? "failed_no_server" : "failed_not_embedded";
}

/**
 * @param {unknown} error
 * @returns {Failure} What to do when the wasm is there but does not start.
 */
function adviceAfter(error) {
  if (error instanceof WebAssembly.LinkError) {
    return "failed_mixed_builds";
  }
  if (error instanceof WebAssembly.CompileError) {
    return "failed_bad_wasm";
  }
  return "failed_start";
}

/** Home is in the HTML, so it is pressed before the wasm has come. Returns what makes that press count. */
function holdPress() {
  /** @type {HTMLElement | null} */
  let pressed = null;
  const holding = new AbortController();
  /** @param {Event} event */
  const hold = (event) => {
    const button = /** @type {HTMLElement} */ (event.target).closest("button");
    if (!button || document.body.dataset.screen) return;
    if (pressed) pressed.removeAttribute("aria-busy");
    pressed = button;
    pressed.setAttribute("aria-busy", "true");
  };
  addEventListener("click", hold, { signal: holding.signal });
  return () => {
    holding.abort();
    if (!pressed) return;
    pressed.removeAttribute("aria-busy");
    if (document.body.dataset.screen === "home") pressed.click();
  };
}

/** Back may be pressed while a reload is still loading. Returns what makes that press count. */
function holdBack() {
  const depth = history.state;
  let wentBack = false;
  addEventListener("popstate", () => {
    wentBack = !location.hash && history.state < depth;
  });
  // By then the wasm has put back the screen that was left, and its entry in the history.
  return () => {
    if (wentBack && document.body.dataset.screen !== "home") history.back();
  };
}

/** The player's setting, so that the home screen is in their language before the wasm has come. */
function storedLanguage() {
  try {
    const settings = new URLSearchParams(localStorage.getItem("tetro.settings") || "");
    return LANGUAGES[Number(settings.get("language")) - 1] || "";
  } catch {
    // Storage is blocked, which the game itself reports.
    return "";
  }
}

async function startTetro() {
  tetroSpeak(storedLanguage());
  const replayPress = holdPress();
  const replayBack = holdBack();
  const home = /** @type {HTMLElement} */ (document.querySelector(".home"));
  // A link leads elsewhere.
  if (location.hash) home.hidden = true;
  const isEmbedded =
    /[#&]embed(&|$)/.test(location.hash) && /[#&](study|fumen|replay)=/.test(location.hash);
  document.documentElement.toggleAttribute("data-embedded", isEmbedded);
  if (performance.now() > QUICK_START_MS) home.style.animationDelay = "0s";
  if (!FEATURES.every((feature) => CSS.supports(feature))) {
    return showFailure("failed_old_browser");
  }
  if (typeof WebAssembly !== "object") {
    return showFailure("failed_no_webassembly");
  }
  // The wasm's script is the larger, so it comes after this one.
  await new Promise((loaded) => addEventListener("DOMContentLoaded", loaded));
  if (typeof wasm_bindgen !== "function") {
    return showFailure(hostedWasm ? adviceWithoutWasm() : "failed_not_built");
  }
  // Safari on a Mac has the property too, but no touch screen.
  if (navigator.standalone !== undefined && navigator.maxTouchPoints > 0) {
    document.documentElement.dataset.ios = navigator.standalone ? "installed" : "browser";
  }
  const wasm = await findWasm();
  if (!wasm) return showFailure(adviceWithoutWasm());
  try {
    await wasm_bindgen({ module_or_path: wasm });
    await wasm_bindgen.start();
  } catch (error) {
    return showFailure(adviceAfter(error), error);
  }
  replayPress();
  replayBack();
  // Last, so that it takes no bandwidth from the game. Plain HTTP and private windows may have no
  // service workers, and then only playing offline is lost.
  if (hostedWasm && !isEmbedded && navigator.serviceWorker) {
    navigator.serviceWorker.register("service-worker.js").catch(console.warn);
  }
}

startTetro();

// How long the coach takes, and what thinking costs the main thread.

import { readFileSync } from "node:fs";
import { percentile } from "./measures.js";

async function slowDown(page, rate) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
}

/** Runs in the page. Times each task in which an answer is taken in, drawn, and the next job asked. */
function timeAnswers() {
  window.answers = [];
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  const starts = new WeakMap();
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", (event) => starts.set(event, performance.now()));
    }
    // A listener's microtasks run before the next listener does.
    set onmessage(handler) {
      set.call(this, handler);
      this.end ??= (event) => window.answers.push(performance.now() - starts.get(event));
      this.addEventListener("message", this.end);
    }
  };
}

async function answerFigures(page, during) {
  const answers = await page.evaluate("answers");
  return {
    [`An answer on the main thread ${during}, median ms`]: percentile(answers, 0.5),
    [`An answer on the main thread ${during}, longest ms`]: percentile(answers, 1),
  };
}

/** From a press as soon as the replay shows, when the worker may still be starting. */
export async function reviewTime(page, url) {
  const { placed } = JSON.parse(readFileSync("tests/golden/classic.json", "utf8"));
  await page.addInitScript(timeAnswers);
  await page.goto(`${url}#replay=${readFileSync("tests/golden/classic.tetro", "utf8").trim()}`);
  await page.locator("#scrub").waitFor();
  const ms = await page.evaluate(async () => {
    const [start, status] = [performance.now(), document.querySelector("[role=status]")];
    document.querySelector(".transport [data-do=review]").click();
    await new Promise((done) => new MutationObserver(done).observe(status, { childList: true }));
    return performance.now() - start;
  });
  const figures = await answerFigures(page, "in a review");
  return { "Reviewing 100 pieces, s": ms / placed / 10, ...figures };
}

export async function opponentAnswers(page, url) {
  await page.addInitScript(timeAnswers);
  await slowDown(page, 4);
  await page.goto(`${url}#mode=versus&level=8&seed=1`);
  await page.locator("[data-screen=playing]").waitFor({ state: "attached" });
  await page.evaluate("answers = []");
  await page.waitForTimeout(10_000);
  return answerFigures(page, "against level 8, slowed 4×");
}

/** From the press, with the data loaded, to the end of the frame that shows the puzzle. */
export async function puzzleTime(page, url) {
  await page.goto(url);
  const data = page.waitForResponse(/puzzles/);
  await page.getByRole("button", { name: "Train" }).click();
  await (await data).finished();
  await page.getByRole("button", { name: "Puzzles Rating" }).waitFor();
  const ms = await page.evaluate(async () => {
    const start = performance.now();
    document.querySelector('[data-do="puzzles rated"]').click();
    while (!window.tetro.state().piece) await new Promise(requestAnimationFrame);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
  });
  return { "A puzzle on screen, ms": ms };
}

// How long the coach and the opponent think.

import { readFileSync } from "node:fs";
import { percentile } from "./measures.js";

async function slowDown(page, rate) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
}

export async function reviewTime(page, url, slowdown) {
  const { placed } = JSON.parse(readFileSync("tests/golden/classic.json", "utf8"));
  await page.goto(`${url}#replay=${readFileSync("tests/golden/classic.tetro", "utf8").trim()}`);
  await page.locator("#scrub").waitFor();
  await slowDown(page, slowdown);
  const ms = await page.evaluate(async () => {
    const [start, status] = [performance.now(), document.querySelector("[role=status]")];
    document.querySelector(".transport [data-do=review]").click();
    await new Promise((done) => new MutationObserver(done).observe(status, { childList: true }));
    return performance.now() - start;
  });
  return { [`Reviewing 100 pieces, processor slowed ${slowdown}×, s`]: ms / placed / 10 };
}

/** Runs in the page. Each slice of thinking is one message on a channel. */
function timeSlices() {
  window.slices = [];
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(handler) {
      set.call(this, (event) => {
        const start = performance.now();
        handler(event);
        window.slices.push(performance.now() - start);
      });
    },
  });
}

export async function opponentSlices(page, url) {
  await page.addInitScript(timeSlices);
  await slowDown(page, 4);
  await page.goto(`${url}#mode=versus&level=8&seed=1`);
  await page.locator("[data-screen=playing]").waitFor({ state: "attached" });
  await page.evaluate("slices = []");
  await page.waitForTimeout(15_000);
  const slices = await page.evaluate("slices");
  const name = (which) => `Level 8's ${which} slice, processor slowed 4×, ms`;
  return {
    [name("median")]: percentile(slices, 0.5),
    [name("99th-percentile")]: percentile(slices, 0.99),
    [name("longest")]: percentile(slices, 1),
  };
}

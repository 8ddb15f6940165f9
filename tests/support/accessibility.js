// The accessibility rules that a page breaks, by axe.

import axe from "axe-core";

/** Axe waits on timers, and a test may have stopped the page's clock. So it gets a timer of its own. */
const LOAD = `((setTimeout) => { ${axe.source} })((next) => void Promise.resolve().then(next))`;

/** A line for each rule that the screen on show breaks. */
export async function violations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(LOAD);
  return page.evaluate(async () => {
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
}

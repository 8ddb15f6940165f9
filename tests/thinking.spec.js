// The worker: that it is fetched late, and that losing it loses nothing.

import { expect, FILE_URL, goOffline, holdBack, open, test } from "./support/index.js";
import { press } from "./support/player.js";
import { golden } from "./support/samples.js";

const workerFiles = (site) => site.requests.filter(({ path }) => /\/worker-/.test(path));

test.describe("with no service worker to fetch it ahead", () => {
  test.use({ serviceWorkers: "block" });

  test("the hosted worker is fetched after the rest, unasked, and once", async ({ page, site }) => {
    const release = await holdBack(page, "**/later-*.wasm");
    await open(page, `${site.url}#mode=practice`);
    expect(workerFiles(site)).toEqual([]);
    release();
    await expect.poll(() => workerFiles(site)).toHaveLength(2);
    for (const _ of [1, 2]) {
      await page.keyboard.press("h");
      await expect(page.locator(".advice")).toContainText(/drop/i);
      await page.keyboard.press("Space");
      await expect(page.locator(".advice")).toBeEmpty();
    }
    expect(workerFiles(site)).toHaveLength(2);
  });

  test("without its worker the game says so, and plays on", async ({ page, site, errors }) => {
    await page.route("**/worker-*", (route) => route.abort());
    await open(page, `${site.url}#mode=practice`);
    await page.keyboard.press("h");
    await expect(page.getByRole("alert")).toContainText("could not start");
    await page.unroute("**/worker-*");
    await press(page, "Hint");
    await expect(page.locator(".advice")).toContainText(/drop/i);
    errors.splice(0, Infinity, ...errors.filter((text) => !text.startsWith("Failed to load")));
  });
});

test("a hint comes with the network down", async ({ page, site }) => {
  await goOffline(page, site);
  await open(page, `${site.url}#mode=practice`);
  await page.keyboard.press("h");
  await expect(page.locator(".advice")).toContainText(/drop/i);
});

/** Reviews a game, and returns its summary. */
async function review(page) {
  await open(page, `${FILE_URL}#replay=${golden("sprint")}`);
  await press(page, "Review");
  const status = page.getByRole("status");
  await expect(status).toContainText("Review done", { timeout: 90_000 });
  return page.locator(".summary").innerText();
}

test("a review whose worker fails, and then falls silent, ends as any other", async ({
  page,
  newProfile,
  errors,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { workers: 0, posted: 0 });
    window.Worker = class extends Worker {
      number = ++window.workers;
      postMessage(message) {
        const count = ++window.posted;
        if (count === 10) this.terminate();
        super.postMessage(count === 5 ? new Uint8Array([255]) : message);
      }
    };
  });
  const [disturbed, undisturbed] = await Promise.all([page, await newProfile()].map(review));
  expect(undisturbed).toMatch(/^\d+%.*of 107 pieces/s);
  expect(disturbed).toEqual(undisturbed);
  expect(await page.evaluate("workers")).toBe(3);
  expect(errors.splice(0).length).toBeLessThanOrEqual(1);
});

test("reading the state gives the game as of now, and changes nothing", async ({ page }) => {
  await page.addInitScript(() => {
    performance.now = () => window.now ?? 0;
    window.setTimeout = window.requestAnimationFrame = () => 0;
  });
  await page.goto(`${FILE_URL}#mode=classic&seed=7`);
  await expect.poll(() => page.evaluate(() => Boolean(window.tetro))).toBe(true);
  // In one task, since any message from the database would bring the game up to that time.
  const states = await page.evaluate(() =>
    [60_000, 1000].map((now) => Object.assign(window, { now }).tetro.state()),
  );
  expect(states).toMatchObject([
    { timeMs: 60_000, placed: 3 },
    { timeMs: 1000, placed: 0 },
  ]);
});

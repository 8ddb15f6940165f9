// Puzzles and openers in the page. Their rules are tested natively.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  expect,
  expectScreen,
  FILE_URL,
  fileUrl,
  goOffline,
  open,
  SMALL_PHONE,
  state,
  test,
  thumb,
} from "./support/index.js";
import { button, look, press, stopTime } from "./support/player.js";
import { DIST, ROOT } from "./support/server.js";

const [, SPIN] = readFileSync(join(ROOT, "www/puzzles.txt"), "utf8").match(/^(\w+) t-spin /m);
const MIDDLE = { x: 187, y: 250 };

const goal = (page) => page.locator(".exercise b");
const advice = (page) => page.locator(".guidance");

/** What a thumb does on reading each instruction. */
async function gestures(page) {
  const [finger, cell] = [await thumb(page), (await state(page)).well.width / 10];
  return {
    "Drag it left, a column at a time": () => finger.drag(MIDDLE, -cell),
    "Drag it right, a column at a time": () => finger.drag(MIDDLE, cell),
    "Drag it all the way left": () => finger.drag(MIDDLE, -170),
    "Drag it all the way right": () => finger.drag(MIDDLE, 170),
    "Drag down slowly until it lands": () => finger.drag({ ...MIDDLE, y: 120 }, 0, 21 * cell),
    "Tap to rotate": () => finger.tap(MIDDLE),
    "Tap with two fingers to rotate left": () => finger.tap(MIDDLE, { ...MIDDLE, x: 260 }),
    "Hard drop: flick down to land it": () => finger.flick(MIDDLE, 120),
  };
}

test("a newcomer's thumb gets from home to a T-spin double by the words on the screen", async ({
  newProfile,
  site,
}) => {
  const page = await newProfile(SMALL_PHONE);
  await open(page, site.url);
  for (const name of [/^Train/, /^T-spin/]) {
    await button(page, name).tap();
    await look(page);
  }
  await expect(goal(page)).toHaveText("Score a T-spin double with this piece");
  const gestureFor = await gestures(page);
  for (let count = 0; (await state(page)).placed === 0; count++) {
    expect(count, "gestures so far").toBeLessThan(10);
    await expect(advice(page)).toBeInViewport({ ratio: 1 });
    const words = await advice(page).textContent();
    expect(Object.keys(gestureFor)).toContain(words);
    await gestureFor[words]();
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  // Only a solved puzzle brings the next.
  await expect(page.locator(".headline")).toHaveText(/Lesson\s+2 of 3/);
  await open(page, site.url);
  await press(page, /^Train/);
  await press(page, /^T-spin/);
  await expect(page.locator(".headline")).toHaveText(/Lesson\s+2 of 3/);
});

test.describe("with no service worker to fetch them ahead", () => {
  test.use({ serviceWorkers: "block" });

  test("the puzzles are fetched when Train is opened, and once", async ({ page, site }) => {
    const asked = [];
    page.on("request", (request) => request.url().includes("/puzzles-") && asked.push(request));
    await open(page, site.url);
    for (const name of [/^Modes/, "Back"]) await press(page, name);
    expect(asked).toEqual([]);
    await press(page, /^Train/);
    await expect.poll(() => asked).toHaveLength(1);
    await press(page, /^T-spin/);
    await expect(goal(page)).toContainText("Score a T-spin");
    expect(asked).toHaveLength(1);
  });

  test("without the puzzles it says so, and tries again", async ({ page, site, errors }) => {
    await page.route("**/puzzles-*", (route) => route.abort());
    await open(page, site.url);
    await press(page, /^Train/);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await page.unroute("**/puzzles-*");
    await press(page, /^T-spin/);
    await expect(goal(page)).toContainText("Score a T-spin");
    errors.splice(0, Infinity, ...errors.filter((text) => !text.includes("Failed to")));
  });
});

for (const [place, address] of Object.entries({
  "with the network down": (page, site) => goOffline(page, site).then(() => site.url),
  "from the disk": () => FILE_URL,
  "in the single file": () => fileUrl(DIST, "tetro.html"),
})) {
  test(`${place}, links open a puzzle and an opener`, async ({ page, site }) => {
    const url = await address(page, site);
    await open(page, `${url}#puzzle=${SPIN}`);
    await expect(goal(page)).toHaveText("Score a T-spin double with this piece");
    expect(await state(page)).toMatchObject({ screen: "puzzle", piece: { type: "T" } });
    await open(page, `${url}#opener=tki-3`);
    await expect(advice(page)).toHaveText(/the [IOTSZJL]-shaped piece\.$/);
    await expect(page.getByRole("heading", { name: "TKI" })).toBeAttached();
  });
}

test("a link to no puzzle or opener says so, and offers others", async ({ page }) => {
  await open(page, `${FILE_URL}#puzzle=nothing`);
  await expect(page.getByRole("alert")).toContainText("There is no puzzle “nothing”");
  expect((await state(page)).piece).not.toBe(null);
  await open(page, `${FILE_URL}#opener=nothing`);
  await expect(page.getByRole("alert")).toContainText("There is no opener called “nothing”");
  await expectScreen(page, "openers");
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 802, height: 293 },
]) {
  test(`at ${viewport.width} wide, a puzzle's clear is named in the open and moves nothing`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await stopTime(page);
    await open(page, `${FILE_URL}#puzzle=qqe6na`);
    await press(page, "Solution");
    const [well, callout] = [page.locator(".stage .well"), page.locator(".callout")];
    const before = await well.boundingBox();
    for (let tries = 0; tries < 100 && !(await callout.isVisible()); tries++) {
      await page.clock.runFor(200);
    }
    await expect(callout).toBeInViewport({ ratio: 1 });
    expect(await well.boundingBox()).toEqual(before);
    const { x, width } = await page.locator(".stage .words").boundingBox();
    expect(x + width).toBeLessThanOrEqual(before.x);
    await page.screenshot({ path: test.info().outputPath("clear.png") });
  });
}

// The notes themselves are tested natively, in crates/tetro-web/src/audio/.

import {
  dropPiece,
  expect,
  expectScreen,
  FILE_URL,
  open,
  setHidden,
  test,
} from "./support/index.js";
import { press } from "./support/player.js";

const PRACTICE = `${FILE_URL}#mode=practice&seed=1`;

/** Keeps the page's audio contexts, and the time at which each sound is to start. */
const spy = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { contexts: [], starts: [] });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
      window.starts.push(time);
      start.call(this, time);
    };
  });

const states = (page) => page.evaluate(() => window.contexts.map(({ state }) => state));
const starts = (page) => page.evaluate(() => window.starts);
/** A cue starts at once, so only music has a time. */
const musicSteps = async (page) => [...new Set(await starts(page))].filter((time) => time > 0);

async function setVolumes(page, volumes) {
  await open(page, FILE_URL);
  await press(page, "Settings");
  await press(page, "Sound");
  for (const [name, volume] of Object.entries(volumes)) {
    await page.locator(`[data-do="set ${name}"]`).fill(String(volume));
  }
}

test("the first key opens the speaker and is heard, with music until one press ends that", async ({
  page,
}) => {
  await spy(page);
  await open(page, PRACTICE);
  expect(await states(page)).toEqual([]);
  await page.keyboard.press("x");
  await expect.poll(() => states(page)).toEqual(["running"]);
  expect(await starts(page)).toContain(0);
  await expect.poll(async () => (await musicSteps(page)).length).toBeGreaterThan(3);

  await open(page, `${FILE_URL}#mode=classic`);
  await press(page, "Turn the music off");
  await open(page, PRACTICE);
  await dropPiece(page);
  expect(await starts(page)).toEqual([0]);
});

test("a hidden page is silent, and nothing is left to play on return", async ({ page }) => {
  await spy(page);
  await open(page, PRACTICE);
  await dropPiece(page);
  await setHidden(page, true);
  await expect.poll(() => states(page)).toEqual(["closed"]);
  await setHidden(page, false);
  expect(await states(page)).toEqual(["closed"]);
  await page.keyboard.press("Escape");
  await expect.poll(() => states(page)).toEqual(["closed", "running"]);
});

test("an interrupted speaker sounds again at the next key", async ({ page }) => {
  await spy(page);
  await open(page, PRACTICE);
  await dropPiece(page);
  const unclosed = async () => (await states(page)).filter((state) => state !== "closed");
  // A young context is resumed, and an old one is replaced.
  for (const age of [0, 3000]) {
    await page.waitForTimeout(age);
    await page.evaluate(() => window.contexts.at(-1).suspend());
    await page.keyboard.press("x");
    await expect.poll(unclosed).toEqual(["running"]);
  }
  expect((await states(page))[0]).toBe("closed");
});

test("music is quicker at a higher level, and a pause closes the speaker", async ({ page }) => {
  await spy(page);

  const stepSeconds = async (level) => {
    await open(page, `${FILE_URL}#mode=marathon&level=${level}`);
    await page.keyboard.press("ArrowLeft");
    await expect.poll(async () => (await musicSteps(page)).length).toBeGreaterThan(3);
    const times = await musicSteps(page);
    return Math.min(...times.slice(1).map((time, i) => time - times[i]));
  };
  expect(await stepSeconds(1)).toBeCloseTo(30 / 88);
  expect(await stepSeconds(9)).toBeCloseTo(30 / 124);
  await page.keyboard.press("Escape");
  await expectScreen(page, "paused");
  const played = await starts(page);
  await expect.poll(() => states(page)).toEqual(["closed"]);
  expect(await starts(page)).toEqual(played);
});

test("a replay keeps its speaker through a lull, and closes it at its end", async ({ page }) => {
  await spy(page);
  await open(page, `${FILE_URL}#mode=classic&seed=1`);
  await dropPiece(page);
  await page.waitForTimeout(4000);
  await dropPiece(page);
  const code = await page.evaluate(() => window.tetro.replay());
  await open(page, `${FILE_URL}#replay=${code}`);
  await page.keyboard.press("Shift");
  await expect
    .poll(async () => (await starts(page)).length, { timeout: 20_000 })
    .toBeGreaterThan(0);
  await expect(page.locator('[data-do="run"]:visible')).toHaveText("Play", { timeout: 20_000 });
  await expect.poll(() => states(page)).toEqual(["closed"]);
});

test("the mute key stops the cues", async ({ page }) => {
  await spy(page);
  await setVolumes(page, { music: 0 });
  await open(page, PRACTICE);
  await page.keyboard.press("m");
  await dropPiece(page);
  expect(await starts(page)).toEqual([]);
  await page.keyboard.press("m");
  await dropPiece(page);
  expect(await starts(page)).toEqual([0]);
});

test("a whole game's sounds at one instant and full volume do not clip", async ({ page }) => {
  await setVolumes(page, { sound: 100, music: 100 });
  await page.addInitScript(() => {
    // Its clock stands still until it renders, so every sound starts together.
    window.AudioContext = class extends OfflineAudioContext {
      state = "running";
      constructor() {
        super(1, 3 * 48_000, 48_000);
        window.offline = this;
      }
    };
  });
  await open(page, `${FILE_URL}#mode=classic&seed=1`);
  for (const key of ["c", "x", "ArrowLeft"]) await page.keyboard.press(key);
  while (await page.evaluate(() => window.tetro.state().screen === "playing")) {
    await page.keyboard.press("Space");
  }
  const [whole, end] = await page.evaluate(async () => {
    const samples = (await window.offline.startRendering()).getChannelData(0);
    const peak = (part) => part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    return [peak(samples), peak(samples.subarray(2 * 48_000))];
  });
  expect(whole).toBeGreaterThan(0.3);
  expect(whole).toBeLessThan(1);
  expect(end).toBe(0);
});

test("the game plays where there is no Web Audio", async ({ page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  await open(page, PRACTICE);
  await dropPiece(page);
  await dropPiece(page);
});

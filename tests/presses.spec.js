// Presses that the player did not mean, or meant for something else.

import {
  expect,
  expectScreen,
  FILE_URL,
  open,
  PHONE,
  state,
  test,
  thumb,
} from "./support/index.js";
import { button, look, press, stopTime, topOut } from "./support/player.js";

const settings = (page) => page.evaluate(() => localStorage.getItem("tetro.settings"));

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("arrows pass through drop-downs, and change none", async ({ page }) => {
  await open(page, FILE_URL);
  const focused = page.locator(":focus");
  const walkDownTo = async (command) => {
    const passed = [];
    while (passed.length < 80 && !passed.at(-1)?.startsWith(command)) {
      await page.keyboard.press("ArrowDown");
      passed.push(await focused.getAttribute("data-do"));
    }
    expect(passed.at(-1)).toContain(command);
    return passed;
  };
  await button(page, /^Sprint/).focus();
  await walkDownTo("play practice");
  await press(page, "Settings");
  expect(await walkDownTo("set dead-zone")).toEqual(
    expect.arrayContaining(["set view", "set motion", "set gravity"]),
  );
  expect(await settings(page)).toBe(null);
});

test("a double click does not pass the question before a reset", async ({ page }) => {
  await stopTime(page);
  await open(page, FILE_URL);
  await press(page, "Settings");
  await page.getByLabel("Repeat delay").fill("90");
  await button(page, "Reset all settings").dblclick();
  await expect(page.getByLabel("Repeat delay")).toHaveValue("90");
  await look(page);
  await press(page, "Press again to reset");
  await expect(page.getByLabel("Repeat delay")).not.toHaveValue("90");
});

test("a worn key's bounce drops one piece", async ({ page }) => {
  await stopTime(page);
  await open(page, `${FILE_URL}#mode=classic&seed=1`);
  for (const [ms, placed] of [
    [0, 1],
    [6, 1],
    [60, 2],
  ]) {
    await page.clock.runFor(ms);
    await page.keyboard.press("Space");
    expect(await state(page)).toMatchObject({ placed });
  }
});

test("a key stamped ten minutes ahead does not move the clock", async ({ page }) => {
  await stopTime(page);
  await open(page, `${FILE_URL}#mode=classic&seed=1`);
  await page.evaluate(() => {
    const event = new KeyboardEvent("keydown", { code: "Space" });
    dispatchEvent(
      Object.defineProperty(event, "timeStamp", { value: performance.now() + 600_000 }),
    );
  });
  expect(await state(page)).toMatchObject({ screen: "playing", timeMs: 0, placed: 1 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a scroll that starts on a slider changes nothing, and a slide or a tap does", async ({
    page,
  }) => {
    await open(page, FILE_URL);
    await press(page, "Settings");
    const [finger, slider] = [await thumb(page), page.getByLabel("Speed that counts as a flick")];
    const before = await slider.inputValue();
    await finger.drag(await middleOf(slider), 4, -150);
    expect(await page.locator(".settings").evaluate((it) => it.scrollTop)).toBeGreaterThan(50);
    await expect(slider).toHaveValue(before);
    expect(await settings(page)).toBe(null);

    await finger.tap(await middleOf(slider));
    await expect.poll(() => settings(page)).toMatch(/flick=/);
    const tapped = Number(await slider.inputValue());
    await finger.drag(await middleOf(slider), 100);
    expect(Number(await slider.inputValue())).toBeGreaterThan(tapped);
    expect(await settings(page)).toContain(`flick=${await slider.inputValue()}`);
  });

  test("the second tap on Resume or on Home does nothing", async ({ page }) => {
    await stopTime(page);
    await open(page, `${FILE_URL}#mode=practice&queue=T`);
    const tapTwice = async (name) => {
      await press(page, "Pause");
      const { x, y } = await middleOf(button(page, name));
      for (const ms of [1000, 150]) {
        await page.clock.runFor(ms);
        await page.touchscreen.tap(x, y);
      }
      return { x, y };
    };
    const { x, y } = await tapTwice("Resume");
    expect(await state(page)).toMatchObject({ screen: "playing", piece: { rotation: 0 } });
    await look(page);
    await page.touchscreen.tap(x, y);
    expect(await state(page)).toMatchObject({ piece: { rotation: 1 } });
    await tapTwice("Home");
    await expectScreen(page, "home");
  });

  test("a result stays while the thumb goes on tapping where Play again appears", async ({
    page,
  }) => {
    await stopTime(page);
    await open(page, `${FILE_URL}#mode=classic&seed=1`);
    await topOut(page);
    await button(page, "Play again").click({ trial: true });
    const { x, y } = await middleOf(button(page, "Play again"));
    for (let i = 0; i < 10; i++) {
      await page.clock.runFor(200);
      await page.touchscreen.tap(x, y);
    }
    await expectScreen(page, "over");
    await look(page);
    await page.touchscreen.tap(x, y);
    await expectScreen(page, "playing");
  });

  test("a drag on the lesson's card counts", async ({ page }) => {
    await open(page, FILE_URL);
    await button(page, /^Play/).tap();
    const task = page.locator(".lesson b");
    await expect(task).toContainText("Drag sideways");
    await look(page);
    await (await thumb(page)).drag(await middleOf(task), 70);
    await expect(task).toContainText("Tap");
  });
});

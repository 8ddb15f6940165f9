// Presses that the player did not mean, or meant for something else.

import {
  dropPiece,
  expect,
  expectScreen,
  FILE_URL,
  open,
  PHONE,
  state,
  test,
  thumb,
} from "./support/index.js";
import { button, look, press, slider, stopTime, topOut } from "./support/player.js";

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
  await press(page, /^Modes/);
  await button(page, /^Sprint/).focus();
  expect(await walkDownTo("set marathon")).toContain("set sprint");
  await press(page, "Back");
  await press(page, "Settings");
  for (const [tab, last, passed] of [
    ["Keys", "set legend", ["set frames"]],
    ["Look", "set grid", ["set theme", "set view", "set motion"]],
    ["Game", "set drill", ["set gravity"]],
  ]) {
    await press(page, tab);
    expect(await walkDownTo(last)).toEqual(expect.arrayContaining(passed));
  }
  expect(await settings(page)).toBe(null);
});

test("a double click does not pass the question before a reset", async ({ page }) => {
  await stopTime(page);
  await open(page, FILE_URL);
  await press(page, "Settings");
  await slider(page, "Repeat delay").fill("90");
  await press(page, "Game");
  await button(page, "Reset all settings").dblclick();
  expect(await settings(page)).toContain("das=90");
  await look(page);
  await press(page, "Press again to reset");
  await press(page, "Keys");
  await expect(slider(page, "Repeat delay")).not.toHaveValue("90");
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
    await press(page, "Keys");
    const [finger, delay] = [await thumb(page), slider(page, "Repeat delay")];
    const before = await delay.inputValue();
    await finger.drag(await middleOf(delay), 4, -100);
    expect(await page.locator(".settings").evaluate((it) => it.scrollTop)).toBeGreaterThan(50);
    await expect(delay).toHaveValue(before);
    expect(await settings(page)).toBe(null);

    await finger.tap(await middleOf(delay));
    await expect.poll(() => settings(page)).toMatch(/das=/);
    const tapped = Number(await delay.inputValue());
    await finger.drag(await middleOf(delay), 100);
    expect(Number(await delay.inputValue())).toBeGreaterThan(tapped);
    expect(await settings(page)).toContain(`das=${await delay.inputValue()}`);
  });

  test("a first tap after keys presses the button that was under the finger", async ({ page }) => {
    await open(page, `${FILE_URL}#mode=zen`);
    await dropPiece(page);
    await page.keyboard.press("Escape");
    await expectScreen(page, "paused");
    await look(page);
    const { x, y } = await middleOf(button(page, "Resume"));
    await page.touchscreen.tap(x - 60, y);
    await expect(page.locator("body")).toHaveAttribute("data-device", "touch");
    await expectScreen(page, "playing");
    expect((await state(page)).placed).toBe(1);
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

test("a double click is one press, but on a button that is made to be repeated", async ({
  page,
}) => {
  await open(page, `${FILE_URL}#mode=practice&seed=7`);
  for (const _ of [1, 2, 3]) await dropPiece(page);
  await button(page, "Undo").dblclick();
  expect((await state(page)).placed).toBe(1);
  await press(page, "Pause");
  await button(page, "3D view").dblclick();
  expect(await settings(page)).toContain("view=1");
  await press(page, "Settings");
  await button(page, "Remove C from Hold").dblclick();
  expect(await settings(page)).toContain("key.hold=ShiftLeft,ShiftRight");
});

// A plain greedy player, so that tests can clear lines and finish modes.

import { state } from "./index.js";

/** Runs in the page: how often to turn the falling piece, and the column for its left edge. */
function choose() {
  const { board, piece } = window.tetro.state();
  const stack = board.map((row) => [...row].map((cell) => cell !== ".")).reverse();
  const changes = (cells) => cells.filter((cell, i) => i > 0 && cell !== cells[i - 1]).length;
  let [shape, best] = [piece.cells, { cost: Infinity }];
  for (let turns = 0; turns < 4; turns++, shape = shape.map(([x, y]) => [y, -x])) {
    const [left, low] = [0, 1].map((axis) => Math.min(...shape.map((cell) => cell[axis])));
    const cells = shape.map(([x, y]) => [x - left, y - low]);
    for (let column = 0; cells.every(([x]) => x + column < 10); column++) {
      let floor = stack.length;
      while (floor > 0 && cells.every(([x, y]) => !stack[floor - 1 + y]?.[column + x])) floor--;
      let rows = Array.from({ length: 24 }, (_, y) => [...(stack[y] ?? Array(10).fill(false))]);
      for (const [x, y] of cells) (rows[floor + y] ?? [])[column + x] = true;
      rows = rows.filter((row) => row.includes(false));
      let cost = floor + Math.max(...cells.map(([, y]) => y)) / 2 - 2 * (24 - rows.length);
      for (const row of rows) cost += row.includes(true) ? changes([true, ...row, true]) - 2 : 0;
      for (let x = 0; x < 10; x++) cost += 3 * changes([true, ...rows.map((row) => row[x])]);
      if (cost < best.cost) best = { cost, turns, column };
    }
  }
  return best;
}

const leftEdge = ({ piece }) => Math.min(...piece.cells.map(([x]) => x));

/** Places one piece through `hands`, which can `turn`, `move` by columns and `drop`. */
export async function place(page, hands) {
  const { turns, column } = await page.evaluate(choose);
  for (let i = 0; i < turns; i++) await hands.turn();
  const columns = column - leftEdge(await state(page));
  if (columns) await hands.move(columns);
  await hands.drop();
}

/** Real key presses. */
export const onKeys = ({ keyboard }) => ({
  turn: () => keyboard.press("ArrowUp"),
  drop: () => keyboard.press("Space"),
  async move(columns) {
    for (let i = 0; i < Math.abs(columns); i++)
      await keyboard.press(columns < 0 ? "ArrowLeft" : "ArrowRight");
  },
});

/** Real touches. */
export function byThumb(finger, cell) {
  const from = { x: 195, y: 400 };
  return {
    turn: () => finger.tap(from),
    move: (columns) => finger.drag(from, columns * cell),
    drop: () => finger.flick(from, 120),
  };
}

/** From here on, time passes only by `page.clock`, however slow the machine. Call it before `open`. */
export async function stopTime(page) {
  await page.clock.install({ time: new Date("2030-01-01T12:00:00") });
  await page.clock.pauseAt(new Date("2030-01-01T13:00:00"));
}

/** Under `stopTime`, plays to the end by dispatched keys, taking `pieceMs` over each piece. */
export async function playToTheEnd(page, pieceMs) {
  await page.evaluate(`window.choose = ${choose}; window.leftEdge = ${leftEdge}`);
  const placeOne = () => {
    const press = (code, times = 1) => {
      for (let i = 0; i < times * 2; i++)
        dispatchEvent(new KeyboardEvent(i % 2 ? "keyup" : "keydown", { code }));
    };
    if (tetro.state().screen === "playing" && tetro.state().piece) {
      const { turns, column } = choose();
      press("KeyX", turns);
      const columns = column - leftEdge(tetro.state());
      press(columns < 0 ? "ArrowLeft" : "ArrowRight", Math.abs(columns));
      press("Space");
    }
    return tetro.state();
  };
  for (
    let now = await page.evaluate(placeOne);
    now.screen !== "over";
    now = await page.evaluate(placeOne)
  ) {
    await page.clock.fastForward(now.screen === "playing" && now.piece ? pieceMs : 200);
  }
}

export async function topOut(page, hands = onKeys(page)) {
  while ((await state(page)).screen === "playing") await hands.drop();
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

// Our fumen codec against the community's reference, in both directions.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { decoder, encoder, Field } from "tetris-fumen";
import { ROOT } from "./support/server.js";

/** The example is built with the packages of the native tests, so nothing is compiled a second time. */
function recode(codes) {
  const build = "build --quiet --workspace --exclude tetro-site --example recode";
  execFileSync("cargo", build.split(" "), { cwd: ROOT });
  const program = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/examples/recode");
  const lines = String(
    execFileSync(program, { input: codes.join("\n"), maxBuffer: 1 << 26 }),
  ).trim();
  return lines.split("\n").map((line) => JSON.parse(line));
}

/** A page of the reference's, as the `recode` example prints ours. */
function describe(page) {
  const letters = page.field.str().replaceAll("_", ".").replaceAll("X", "G").split("\n");
  const cells = () => page.mino().positions();
  const inOrder = (a, b) => a[0] - b[0] || a[1] - b[1];
  const piece = page.operation && {
    type: page.operation.type,
    cells: cells()
      .map(({ x, y }) => [x, y])
      .sort(inOrder),
  };
  const { lock, rise, mirror } = page.flags;
  return {
    board: letters.slice(0, -1),
    below: letters.at(-1) || "..........",
    piece: piece ?? null,
    comment: page.comment,
    flags: { lock, rise, mirror },
  };
}

function randomCodes(count) {
  let seed = 115;
  const below = (limit) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % limit;
  };
  const pick = (choices) => choices[below(choices.length)];
  const maybe = (make) => (below(2) ? make() : undefined);
  const word = (letters, length) => Array.from({ length }, () => pick([...letters])).join("");
  const row = () => word(pick(["____X", "XXXXXXXXX_", "__IOTSZJLX"]), 10);
  const field = () => Field.create(Array.from({ length: below(24) }, row).join(""), row());
  const operation = () => ({
    type: pick([..."IOTSZJL"]),
    rotation: pick(["spawn", "right", "reverse", "left"]),
    x: 2 + below(6),
    y: 2 + below(19),
  });
  const pieces = (most) => word("IOTSZJL", below(most + 1));
  const quiz = () => `#Q=[${pieces(1)}](${word("IOTSZJL", 1)})${pieces(6)}`;
  const page = () => ({
    field: maybe(() => maybe(field)),
    operation: maybe(operation),
    comment: maybe(() => maybe(quiz) ?? word("a 1%+é開🙂", below(9))),
    flags: { lock: below(4) > 0, rise: below(4) === 0, mirror: below(4) === 0 },
  });
  return Array.from({ length: count }, () =>
    encoder.encode(Array.from({ length: 1 + below(12) }, page)),
  );
}

test("500 codes of many pages are read as the reference does, and it reads ours back", () => {
  const codes = randomCodes(500);
  const expected = codes.map((code) => decoder.decode(code).map(describe));
  const results = recode(codes);
  expect(results.map(({ pages }) => pages)).toEqual(expected);
  expect(results.map(({ code }) => decoder.decode(code).map(describe))).toEqual(expected);
});

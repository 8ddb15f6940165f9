// Our fumen codec against the community's reference, in both directions.

import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { decoder, encoder, Field } from "tetris-fumen";
import { ROOT } from "./support/server.js";

function recode(codes) {
  const command = ["run", "--quiet", "--package", "tetro-fumen", "--example", "recode"];
  const output = execFileSync("cargo", command, { cwd: ROOT, input: codes.join("\n") });
  return String(output).trim().split("\n").map(JSON.parse);
}

const toField = (board, garbage) =>
  Field.create(board.join("").replaceAll(".", "_").replaceAll("G", "X"), garbage);
const toQuiz = ({ hold, queue }) => `#Q=[${hold}](${queue.slice(0, 1)})${queue.slice(1)}`;

function randomPositions(count) {
  let seed = 115;
  const below = (limit) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % limit;
  };
  const word = (letters, length) =>
    Array.from({ length }, () => letters[below(letters.length)]).join("");
  const row = () => word(["....G", "GGGG.", "..IOTSZJLG"][below(3)], 9) + word("IOTSZJLG", 1);
  return Array.from({ length: count }, (_, i) => ({
    board: Array.from({ length: i % 24 }, row),
    hold: word("IOTSZJL", below(2)),
    queue: word("IOTSZJL", below(3) * below(12)),
  }));
}

test("500 positions are read and written as the reference does", () => {
  const positions = randomPositions(500);
  const quizzes = positions.map((each) => (each.hold || each.queue ? toQuiz(each) : ""));
  const codes = positions.map(({ board }, i) =>
    encoder.encode([{ field: toField(board), comment: quizzes[i] }]),
  );
  const results = recode(codes);
  expect(results.map(({ position }) => position)).toEqual(positions);
  expect(results.map(({ code }) => code)).toEqual(codes);

  const pages = results.flatMap(({ code }) => decoder.decode(code));
  expect(pages.map(({ field }) => field.str())).toEqual(
    positions.map(({ board }) => toField(board).str()),
  );
  expect(pages.map(({ comment }) => comment)).toEqual(quizzes);
});

test("a page's piece is dealt first, and other comments, pages and garbage are passed over", () => {
  const board = ["GGGG..GGGG"];
  const codes = [..."IOTSZJL"].map((type) =>
    encoder.encode([
      {
        field: toField(board, "XXXX_XXXXX"),
        operation: { type, rotation: "right", x: 4, y: 10 },
        comment: "開幕 100% #Q",
      },
      { comment: "Second page" },
    ]),
  );
  expect(recode(codes).map(({ position }) => position)).toEqual(
    [..."IOTSZJL"].map((queue) => ({ board, hold: "", queue })),
  );
});

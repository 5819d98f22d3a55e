import { expect, test } from "vitest";
import { Position, TentTree } from "../../../src/index.ts";

const at = (row, col) => new Position(row, col);

test("only an empty cell of the board takes a piece, and only a tent leaves", () => {
  const board = new TentTree(2, 3);
  expect([board.addTree(at(0, 0)), board.addTent(at(1, 2))]).toEqual([true, true]);
  for (const pos of [at(0, 0), at(1, 2), at(2, 0), at(0, -1), at(0.5, 1)]) {
    expect(board.addTent(pos)).toBe(false);
  }
  expect(board.set(at(0, 1), "?")).toBe(false);
  expect([at(0, 0), at(0, 1), at(1, 2)].map((pos) => board.removeTent(pos))).toEqual([
    false,
    false,
    true,
  ]);
  expect([board.get(at(0, 0)), board.get(at(1, 2))]).toEqual(["O", undefined]);
});

test("a corner touches but is not a neighbour, and a cell is neither to itself", () => {
  const board = new TentTree(3, 3);
  board.addTent(at(1, 1));
  const answers = (pos) => [board.posHasNbr(pos, "X"), board.posTouching(pos, "X")];
  expect(answers(at(0, 0))).toEqual([false, true]);
  expect(answers(at(0, 1))).toEqual([true, true]);
  expect(answers(at(1, 1))).toEqual([false, false]);
});

test("checkStatus gives the course's codes", () => {
  const board = new TentTree(1, 3);
  const codes = [board.checkStatus()];
  for (const [col, symbol] of ["O", "X", "X"].entries()) {
    board.set(at(0, col), symbol);
    codes.push(board.checkStatus());
  }
  expect(codes).toEqual([0, 2, 1, 3]);
});

test("each cell prints right-aligned in five columns and a space", () => {
  const board = new TentTree(2, 2, "Tent", "T");
  board.addTent(at(0, 0));
  board.addTree(at(1, 1));
  expect(String(board)).toBe(" Tent     - \n    -     T \n");
});

test("the probes of a check depend on the pieces, not on the board's area", () => {
  const probesOn = (side) => {
    let probes = 0;
    const onStep = ({ kind }) => kind === "board.lookup" && probes++;
    const board = new TentTree(side, side, "X", "O", { onStep });
    board.addTree(at(2, 2));
    board.addTent(at(2, 3));
    board.checkStatus();
    return probes;
  };
  expect([probesOn(6), probesOn(200)]).toEqual([14, 14]);
});

test("a board past the limit, or with one symbol for both pieces, is refused", () => {
  expect(() => new TentTree(201, 1)).toThrow("from 1 to 200");
  expect(() => new TentTree(1, 1, "A", "A")).toThrow("cannot both");
});

import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkPuzzle, parsePuzzle, PuzzleError } from "../../../src/index.ts";

const COURSE = "2\n4\n0,2,O\n1,0,O\n0,3,X\n";
const PICTURE = "- - O X\nO - - -\n";
const GAME_ID = "4x2:ba_!b,0,1,0,1,1,1";
const LINK = "https://puzz.link/p?tents/4/2/0.g111j13";
const cells = (...pairs) => pairs.map(([row, col]) => ({ row, col }));
const BOARD = { rows: 2, cols: 4, trees: cells([0, 2], [1, 0]), tents: cells([0, 3]) };
const eachLine = (change) => (text) => text.replace(/.+/g, change);

describe.each([
  ["course file", COURSE, "simple"],
  ["picture", PICTURE, "classic"],
])("a %s reads the same", (_, clean, rules) => {
  test.each([
    ["clean", (text) => text],
    ["with CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["with CR", (text) => text.replaceAll("\n", "\r")],
    ["with a byte-order mark", (text) => Buffer.from(`\ufeff${text}`)],
    ["in UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["in big-endian UTF-16 with no mark", (text) => Buffer.from(text, "utf16le").swap16()],
    [
      "in a Windows code page",
      (text) => Buffer.from(`# é\n${text.replaceAll("-", "\x96")}`, "latin1"),
    ],
    ["with blank lines", (text) => text.replaceAll("\n", "\n \n,,\n")],
    ["with stray spaces", eachLine((line) => `\u00a0${line.replaceAll(",", " ,\t")} `)],
    ["with a title", (text) => `Week 3, puzzle 2\n${text}`],
    ["with a title that starts with a size", (text) => `2x4 warm-up\n${text}`],
    ["with a title between dashes", (text) => `------ Box ok? ------\n${text}`],
    ["with trailing comments", eachLine("$& # 1,1,O")],
    ["with semicolons", (text) => text.replace(/[, ]/g, ";")],
    ["with tabs", (text) => text.replace(/[, ]/g, "\t")],
    [
      "from a spreadsheet",
      (text) => `"# a, b",,\n${eachLine("$&,,")(text.replace(/\w/g, '"$&"'))}`,
    ],
    ["with whole lines quoted", eachLine('"$&"')],
    ["in lower case", (text) => text.toLowerCase()],
  ])("%s", (_, save) => {
    expect(parsePuzzle(save(clean))).toMatchObject({ ...BOARD, rules });
  });
});

test.each(["2 4", "2,4", "2x4", "2 × 4"])("the size may be written %j", (size) => {
  expect(parsePuzzle(COURSE.replace("2\n4", size))).toMatchObject(BOARD);
});

test("a picture needs no spaces, and takes dots and any dash", () => {
  expect(parsePuzzle(".–OX\nO…")).toMatchObject(BOARD);
});

test("a course file keeps its title and its own symbols", () => {
  const puzzle = parsePuzzle("Camp\n2\n4\nt\nT\n0,2,T\n1,0,T\n0,3,t");
  expect(puzzle).toMatchObject({ ...BOARD, title: "Camp", tentSymbol: "t", treeSymbol: "T" });
});

test.each([GAME_ID, `https://example.org/tents.html#${encodeURIComponent(GAME_ID)}`])(
  "the game ID in %s is read with its tent and its counts",
  (text) => {
    expect(parsePuzzle(text)).toMatchObject({
      trees: cells([0, 2], [1, 0]),
      tents: cells([1, 1]),
      colCounts: [0, 1, 0, 1],
      rowCounts: [1, 1],
      rules: "classic",
    });
  },
);

test("a puzz.link address is read with its missing counts", () => {
  expect(parsePuzzle(LINK)).toMatchObject({ trees: BOARD.trees, colCounts: [0, null, null, 1] });
});

test.each([
  "https://puzz.link/p?tents_play/4/2/0.g111j13",
  "https://puzz.link/p?tents_edit/4/2/0.g111j13/",
  "https://puzz.link/p?tents/v:/4/2/0.g111j13",
  "https://puzz.link/p?tents_play/v:night/f/4/2/0.g111j13",
  "https://puzz.link/p?type=player&tents/4/2/0.g111j13",
  "https://puzz.link/p?tents%2Fv%3A%2F4%2F2%2F0.g111j13",
  "https://puzz.link/p?tents/4/2/0.g111j13&utm_source=mail#top",
  "<http://pzv.jp/p.html?tents/4/2/0.g111j13>",
  "puzz.link/p?tents_play/4/2/0.g111j13",
])("%s is the same puzzle as the plain address", (link) => {
  expect(parsePuzzle(link)).toEqual(parsePuzzle(LINK));
});

test.each([
  ["", /no puzzle/],
  ["# only this\n", /no puzzle/],
  ["3\n", /^line 1: .*number of columns/],
  ["3\nfour\n0,0,O", /^line 2: .*"four"/],
  ["3q\n4\n0,0,O", /^line 1: .*"3q"/],
  ["0\n4", /^line 1: .*0 rows/],
  ["-3\n4\n0,0,O", /^line 1: .*-3 rows/],
  ["4\n201", /^line 2: .*1 to 200/],
  ["0,0,O\n1,1,O", /^line 1: expected the number of rows/],
  ["2\n2\n\n2,0,O", /^line 4: row 2 is outside/],
  ["2\n2\n0,1.5,O", /^line 3: .*"1.5" is not a whole number/],
  ["2\n2\n#REF!,0,O", /^line 3: the row "#REF!"/],
  ["2\n2\n0,0", /^line 3: .*row,col,symbol/],
  ["2\n2\n0.0.O\n1,1,O", /^line 3: .*row,col,symbol/],
  ["2\n2\n0,0,O\nX", /^line 4: .*row,col,symbol/],
  ["2\n2\n0,0,0", /^line 3: the digit "0"/],
  ["2\n2\n0,0,O\n0,0,X", /^line 4: .*earlier line \(3\)/],
  ["2\n2\nO\n0,0,O", /^line 3: .*both be "O"/],
  ["2\n2\nab\nAB\n0,0,Ab", /^line 5: "Ab"/],
  ["O--\n--\n", /^line 2: this row has 2 cells/],
  ["O Q -\n- - -", /^line 1: "Q"/],
  ["0 - -\n- - -", /^line 1: the digit "0"/],
  ["T - T\n- - -", /^line 1: "T"/],
  ["T T - T\n- - - -", /^line 1: "T"/],
  ["O,,-\n-,,-", /^line 1: .*blank/],
  ["O".repeat(201), /200/],
  ["8x8dt#123", /^line 1: .*seed/],
  ["4x2:ba,0,1,0,1,1,1", /do not fill/],
  ["4x2:bac,0,1", /2 counts.*needs 6/],
  ["https://puzz.link/p?nurikabe/2/2/j", /not a link to a Tents/],
  [LINK.slice(0, -2), /ends before the last tree/],
  [`${GAME_ID}\nmore`, /^line 2: there is more text/],
  ["PK\x03\x04\0\0", /not a text file/],
])("%j is refused with %s", (text, message) => {
  expect(() => parsePuzzle(text)).toThrow(message);
});

test("the limit of 1 MB is exact", () => {
  const padded = (length) => `${COURSE}#`.padEnd(length, "x");
  expect(parsePuzzle(padded(2 ** 20))).toMatchObject(BOARD);
  expect(() => parsePuzzle(padded(2 ** 20 + 1))).toThrow("1 MB");
});

test("a damaged puzzle gives a sound puzzle or a PuzzleError, and nothing else", async () => {
  const scrap = fc.string({ unit: fc.constantFrom(...'019OXaz_!-.,;:#/%"\n\t é'), maxLength: 3 });
  const edits = fc.array(fc.tuple(fc.nat(40), fc.nat(3), scrap), { maxLength: 3 });
  const outcomes = new Set();
  await fc.assert(
    fc.property(fc.constantFrom(COURSE, PICTURE, GAME_ID, LINK), edits, (clean, changes) => {
      const text = changes.reduce(
        (s, [at, cut, put]) => s.slice(0, at) + put + s.slice(at + cut),
        clean,
      );
      try {
        checkPuzzle(parsePuzzle(text));
        outcomes.add("read");
      } catch (error) {
        expect(error).toBeInstanceOf(PuzzleError);
        outcomes.add("refused");
      }
    }),
    { numRuns: 5000 },
  );
  expect(outcomes).toEqual(new Set(["read", "refused"]));
});

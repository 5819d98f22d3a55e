import { expect, test } from "vitest";
import {
  guessKeyType,
  guessSelection,
  keysIn,
  readTable,
} from "../../../src/components/figures/hash-table/lab/import/read-key-file.ts";
import { readKeys } from "../../../src/components/figures/hash-table/read-keys.ts";

test.each([
  ["integer", "-5, 12345, 07, 7", [-5, 12345, 7, 7]],
  ["string", "07, 7", ["07", "7"]],
  ["string", "é\n😀\r\n<b>\nold oak\n", ["é", "😀", "<b>", "old oak"]],
  ["string", 'elm, "oak, red"', ["elm", "oak, red"]],
  ["string", 'a"b, "open, c', ['a"b', '"open', "c"]],
  ["string", "a, b\nc;d", ["a", "b", "c;d"]],
  ["string", '""', [""]],
  [
    "position",
    "(3,5) <1, -2>\n4 4",
    [
      [3, 5],
      [1, -2],
      [4, 4],
    ],
  ],
  [
    "position",
    "(0,0)..(1,1)",
    [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ],
  ],
])("as %ss, %j is %j", (keyType, text, keys) => {
  expect(readKeys(text, keyType)).toEqual(keys);
});

test.each([
  ["integer", " ", "Type a key"],
  ["integer", "oak", "switch the key type"],
  ["integer", "1..100001", "100,000"],
  ["string", "x".repeat(1001), "1,000 characters"],
  ["position", "(1,2) 3", "incomplete"],
  ["position", "(0,0)..(999,999)", "100,000"],
])("as %ss, a bad entry is refused (%#)", (keyType, text, message) => {
  expect(() => readKeys(text, keyType)).toThrow(message);
});

function keysOfFile(content, inForce) {
  const rows = readTable(Buffer.from(content));
  const keyType = guessKeyType(rows, inForce);
  return keysIn(rows, guessSelection(rows, keyType), keyType);
}

test.each([
  ["integer", "1\n2\n\n3", [1, 2, 3]],
  ["integer", "id\n1\n2", [1, 2]],
  ["integer", "1,2\n3,4", [1, 2, 3, 4]],
  ["integer", 'name,id\n"Oak, red",7\nElm,8', [7, 8]],
  ["string", Buffer.from("\ufeffid\tname\r\n1\tÉlan\r\n", "utf16le"), ["Élan"]],
  ["integer", "oak\nelm\nfir", ["oak", "elm", "fir"]],
  ["string", "oak\nelm", ["oak", "elm"]],
  [
    "position",
    "row,col\n1,2\n3,4",
    [
      [1, 2],
      [3, 4],
    ],
  ],
])("a file of %ss, %j, holds %j", (keyType, content, keys) => {
  expect(keysOfFile(content, keyType)).toEqual(keys);
});

test.each([
  ["1\n2\nthree", "Row 3: “three” is not an integer"],
  ['id\n"1,234"', "Row 2: “1,234” has a comma"],
  ["", "no keys"],
  ["PK\x03\x04\0", "not a text file"],
])("the file %j is refused", (content, message) => {
  expect(() => keysOfFile(content, "integer")).toThrow(message);
});

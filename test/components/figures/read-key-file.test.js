import { expect, test } from "vitest";
import { describeLoad } from "../../../src/components/figures/hash-table/lab/import/describe-reading.ts";
import { textOf } from "../../../src/components/figures/hash-table/lab/import/file-text.ts";
import { readKeyFile } from "../../../src/components/figures/hash-table/lab/import/read-key-file.ts";

const read = (text, chosen = {}, inForce = "integer") => readKeyFile(text, chosen, inForce);
const outcome = ({ keys, doubt }) => doubt?.message ?? keys;

test.each([
  ["1\n2\n\n3", [1, 2, 3]],
  ["id\r1\r\n2\n3", [1, 2, 3]],
  ["1,2\n3,4", [1, 2, 3, 4]],
  ["1 2 3\n4..5", [1, 2, 3, 4, 5]],
  ["100,200,300", [100, 200, 300]],
  ["[1, 2, 3]", [1, 2, 3]],
  ["101,red\n202,blue\n303,green", [101, 202, 303]],
  ["red,101\nblue,202", [101, 202]],
  ["101,name\n202,age", [101, 202]],
  ["Class list,\nid,colour\n101,red", [101]],
  ["Class list\nid;colour\n101;red", [101]],
  ["Class list\n\nid\n101", [101]],
  ["Class list\n101,red\n202,blue", [101, 202]],
  ["2024 intake\nid,colour\n101,red", [101]],
  ["Year,2024\nid,colour\n101,red", [101]],
  ["\nid,colour\n101,red", [101]],
  ["sep=;\nid;colour\n101;red, dark, matt", [101]],
  ["sep=;\noak\nelm", ["oak", "elm"]],
  ["id\n101.0\n202.00", [101, 202]],
  ["id;x\n101,0;a\n202,0;b", [101, 202]],
  ["id,note\n101,late; excused\n202,ok", [101, 202]],
  ["101;1,5\n202;2,5", [101, 202]],
  ["id|x\n101|a", [101]],
  ["id;x\n1\u00a0234;a", [1234]],
  ['id\n"1,234,567"\n"1,234.00"\n1’234', [1_234_567, 1234, 1234]],
  ['name,id\n"Oak, red",7\nElm,8', [7, 8]],
  ['name, id\n “Oak, red”, 7\n "Elm, wych", 8', [7, 8]],
  ['id,note\n7,"two\nlines"\n8,"a ""b"", c"', [7, 8]],
  ["date,price,stock\n2024-01-02,1.5,7", [7]],
  [",id,colour\n0,101,red\n1,202,blue", [101, 202]],
  ["name,2023\noak,5", [5]],
  ["oak\nelm\nfir", ["oak", "elm", "fir"]],
  ["oak,elm,fir", ["oak", "elm", "fir"]],
  ["name\noak\nelm", ["oak", "elm"]],
  ["colour,name\nred,oak", ["oak"]],
  ["“oak, red”\nelm", ["oak, red", "elm"]],
  ["\u200b101\n202\u200e", [101, 202]],
  ['["oak", "elm"]', ["oak", "elm"]],
  ["101,1.5\n202,2.5", [101, 202]],
  ["row,col\n1,2", [[1, 2]]],
  ["id,col,row\n7,2,1", [[1, 2]]],
  ["row,col\n1.0,2.0", [[1, 2]]],
  ["Place,Cell\nrow,col\n1,2", [[1, 2]]],
  ["１０１,red\n－２,blue", [101, -2]],
  ["1.010000e+02,1.01E+02\n-2.000000e+00,0E+00", [101, 101, -2, 0]],
  ["```csv\nname\noak\n```", ["oak"]],
  ["1st\n2nd", ["1st", "2nd"]],
  [
    "(1,2)\n(3,4)",
    [
      [1, 2],
      [3, 4],
    ],
  ],
])("with integers in force, %j holds %j", (text, keys) => {
  expect(outcome(read(text))).toEqual(keys);
});

test.each([
  ["string", "id\tname\r\n1\tÉlan\r\n", ["Élan"]],
  ["string", "101,red\n202,blue", [101, 202]],
  ["string", "id,colour\n101,red", [101]],
  [
    "string",
    "(1,2)\n(3,4)",
    [
      [1, 2],
      [3, 4],
    ],
  ],
  ["string", "oak\n07\n7", ["oak", "07", "7"]],
  [
    "position",
    "row,col\n1,2\n3,4",
    [
      [1, 2],
      [3, 4],
    ],
  ],
  ["position", "id,row,col\n7,1,2", [[1, 2]]],
  ["position", 'id,cell,age\n7,"(1,2)",9', [[1, 2]]],
  ["position", "1\n2", [1, 2]],
])("with %ss in force, %j holds %j", (inForce, text, keys) => {
  expect(outcome(read(text, {}, inForce))).toEqual(keys);
});

test.each([
  ["id\n1,234\n5,678", "Line 2: is “1,234” one number", "One number on each line", [1234, 5678]],
  ["id\n1,234\n5,678", "Line 2: is “1,234” one number", "Separate numbers", [1, 234, 5, 678]],
  ["999\n1,000", "Line 2: is “1,000” one number", "One number on each line", [999, 1000]],
  ['id\n"1,234"', "Line 2: is “1,234” 1234, or a decimal?", "Read it as 1234", [1234]],
  ["id\n1.000\n2.000", "Line 2: is “1.000” 1000, or 1?", "Read it as 1000", [1000, 2000]],
  ["id\n1.000\n2.000", "Line 2: is “1.000” 1000, or 1?", "Read it as 1", [1, 2]],
  ["1 234", "Line 1: is “1 234” 1234, or 1 and 234?", "Read it as 1 and 234", [1, 234]],
  ["id\n1,5\n2,5", "Line 2 has 2 cells", "Column 1 only", [1, 2]],
  ["id,x\n7,a\n1,234,b", "Line 3 has 3 cells", "Column 1 only", [7, 1]],
  ["oak,elm,ash\nfir,yew,bay", "no heading", "Every cell", "oak elm ash fir yew bay".split(" ")],
  ["tree,leaf\noak,lobed", "no heading", "Line 1 is a heading", ["oak"]],
  ["oak\nelm, wych", "Line 2 has 2 cells", "Each whole line", ["oak", "elm, wych"]],
  ["oak\nelm\n42", "Do lines 1 to 2 hold keys?", "Read every row as strings", ["oak", "elm", "42"]],
  ["oak\n42\nelm", "Line 3: “elm” is not an integer", "Read as strings", ["oak", "42", "elm"]],
  ["101 red\n202 blue", "Line 1: does the space", "Split at each space", [101, 202]],
  ["id age\n101 19\n202 20", "Line 2: does the space", "Split at each space", [101, 202]],
  ["id\n101\nN/A\n202", "Line 3: “N/A” is not an integer", "Leave out such lines", [101, 202]],
  ['ash\n"elm\nfir', "Line 2: a quote opens", "Read quotes as plain text", ["ash", '"elm', "fir"]],
  ["name", "no keys below line 1", "Skip no rows", ["name"]],
  ["List, spring\nid;x\n1;a\n2;b", "Line 2: does the semicolon", "Split at each semicolon", [1, 2]],
])("%j raises the doubt %j, which %j settles", (text, message, answer, keys) => {
  const reading = read(text);
  expect(reading.keys).toEqual([]);
  expect(reading.doubt.message).toContain(message);
  expect(outcome(read(text, reading.doubt.answers[answer]))).toEqual(keys);
});

test.each([
  ["1\n2\n\nthree", "Line 4: “three” is not an integer"],
  ["1O1\n202\n303", "Line 1: “1O1” is not an integer"],
  ["1.5\n2\n3", "Line 1: “1.5” is not an integer"],
  ["1,2,x,4", "Line 1: “x” is not an integer"],
  ["id;x\n1,5;a", "Line 2: “1,5” is not an integer"],
  ["id\n1.23E+11", "Line 2: “1.23E+11” may be rounded"],
  ["id\n1.23E+05", "Line 2: “1.23E+05” may be rounded"],
  ["id\n1.015E+02", "Line 2: “101.5” is not an integer"],
  ["#REF!,red\n202,blue", "Line 1: “#REF!” is not an integer"],
  ["row,col\nNaN,2\n3,4", "Line 2: “NaN” is not an integer"],
  ['id,note\n7,"two\nlines"\n2147483648,x', "Line 4: “2147483648” does not fit"],
  ['ash\n"elm\nfir', "Line 2: a quote opens"],
  ['ash\n"elm\n"fir"\noak', "Line 2: a quote opens"],
  ['ash\n"elm\nfir"', "Line 2: a quote opens"],
  ["(1,2)\n(1,2,3)", "Line 2: “(1,2,3)” has 3 numbers"],
  [" \n,,\n", "no keys in that file"],
])("%j is refused with %j", (text, message) => {
  expect(outcome(read(text))).toContain(message);
});

test.each([
  [{ column: 1 }, ["oak", "elm"]],
  [{ keyType: "string" }, ["oak", "elm"]],
  [{ keyType: "string", column: 0, skip: 0 }, ["id", "07", "8"]],
  [{ skip: 2 }, [8]],
  [{ separator: ",", skip: 1 }, ["07;oak", "8;elm"]],
  [{ skip: 3 }, "There are no keys below line 3."],
])("the choice %j is obeyed, and the rest are guessed to suit it", (chosen, keys) => {
  expect(outcome(read("id;tree\n07;oak\n8;elm", chosen))).toEqual(keys);
});

test("spaces can line up columns", () => {
  expect(outcome(read("id   tree\n7    oak\n108  elm", { separator: " " }))).toEqual([7, 108]);
});

test("every row that gave no key is named", () => {
  expect(describeLoad(read("Trees\nid,tree\n1,oak\n,elm\n\n3,fir"), "a.csv")).toBe(
    "Read 2 integers from column 1 of a.csv. Skipped lines 1 and 2. The column is empty on line 4.",
  );
});

test.each([
  ["rows", (keys) => `id\n${"7\n".repeat(keys)}`],
  ["cells", (keys) => "7,".repeat(keys)],
  ["ranges", (keys) => `1..50000\n50001..${keys}`],
])("a file may hold 100,000 keys as %s, and no more", (_, fileOf) => {
  expect(read(fileOf(100_000)).keys).toHaveLength(100_000);
  expect(outcome(read(fileOf(100_001)))).toContain("limit of 100,000 keys");
});

test.each([400_000, 3_000_000])("splitting %i rows stops soon after the limit", (length) => {
  const { rows, doubt } = read("7\n".repeat(length));
  expect(doubt.message).toContain("limit of 100,000 keys");
  expect(rows.length).toBeLessThan(102_000);
});

test("blank lines do not count towards the limit", () => {
  expect(read("7\r\r\n".repeat(100_000)).keys).toHaveLength(100_000);
});

test("a file of nothing but quotes is refused like any other long key", () => {
  expect(outcome(read('"'.repeat(10_000_000)))).toContain("1,000 characters");
});

test("a file is text in a usual encoding, of at most 10 MB", async () => {
  const textIn = (content) => textOf(new File([content], "keys.csv"));
  expect(await textIn(Buffer.from("\ufeffÉlan", "utf16le"))).toBe("Élan");
  expect(await textIn(Buffer.from("Élan", "latin1"))).toBe("Élan");
  expect(await textIn("7".repeat(10 * 2 ** 20))).toHaveLength(10 * 2 ** 20);
  await expect(textIn("7".repeat(10 * 2 ** 20 + 1))).rejects.toThrow("10 MB");
  await expect(textIn("PK\x03\x04\0")).rejects.toThrow("not a text file");
});

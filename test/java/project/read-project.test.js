import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readProject } from "../../../src/java/project/read-project.ts";

const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
const entry = (path, content = "class A {}") => ({
  path,
  size: content.length,
  read: () => bytesOf(content),
});
const zip = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])),
  );
const pathsOf = async (entries) => (await readProject(entries)).map(({ path }) => path);

test("a folder keeps its source and data, and loses its clutter", async () => {
  const clutter = [
    ".idea/misc.xml",
    "hw.iml",
    "bin/A.class",
    "bin/words.txt",
    "src/module-info.java",
    "src/A.java~",
    "old.zip",
  ];
  const wanted = ["src/A.java", "src/build/B.java", "words.txt"];
  expect(await pathsOf([...clutter, ...wanted].map((path) => entry(`hw/${path}`)))).toEqual(wanted);
});

test("a zip is opened, from a Mac or from Windows", async () => {
  const bytes = zip({
    "hw/": "",
    "hw/A.java": "",
    "__MACOSX/hw/._A.java": "",
    "hw\\b\\B.JAVA": "",
    "../hw/C.java": "",
  });
  expect(await pathsOf([entry("hw.zip", bytes), entry("Test.java")])).toEqual([
    "A.java",
    "C.java",
    "Test.java",
    "b/B.java",
  ]);
});

test("text is decoded, and other data is left out", async () => {
  const files = await readProject([
    entry("A.java", Buffer.from("\ufeffé", "utf16le")),
    entry("B.java", Buffer.from("é;", "latin1")),
    entry("data", Buffer.from([1, 2, 0, 0])),
  ]);
  expect(files).toEqual([
    { path: "A.java", text: "é" },
    { path: "B.java", text: "é;" },
  ]);
});

test("a project past a limit is refused before anything is read", async () => {
  const unread = (path, size) => ({ path, size, read: () => expect.unreachable() });
  const many = Array.from({ length: 201 }, (_, index) => unread(`A${index}.java`, 1));
  await expect(readProject(many)).rejects.toThrow("more than 200 files");
  await expect(readProject([unread("A.java", 1), unread("big.txt", 2 ** 21)])).rejects.toThrow(
    "largest file is big.txt",
  );
});

test("a zip bomb is refused, whether or not it states its size", async () => {
  const bomb = Buffer.from(zip({ "A.java": new Uint8Array(2 ** 22) }));
  await expect(readProject([entry("a.zip", bomb)])).rejects.toThrow("larger than 2 MB");
  const statedSize = bomb.lastIndexOf("PK\x01\x02") + 24;
  bomb.writeUInt32LE(100, statedSize);
  await expect(readProject([entry("a.zip", bomb)])).rejects.toThrow("cannot be unzipped");
});

test("a file that only claims to be a zip is refused", async () => {
  await expect(readProject([entry("a.zip")])).rejects.toThrow(RangeError);
});

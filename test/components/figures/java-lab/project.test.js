import { expect, test } from "vitest";
import { blocksOf } from "../../../../src/components/figures/java-lab/console/write-output.ts";
import {
  describeProject,
  readStoredProject,
} from "../../../../src/components/figures/java-lab/project-form.ts";
import {
  argumentsOf,
  chooseMain,
  isPastedOver,
  pathToSuit,
  readPath,
  withFilesAdded,
  withoutFile,
} from "../../../../src/components/figures/java-lab/project.ts";

const projectOf = (texts) => ({
  files: Object.entries(texts).map(([path, text]) => ({ path, text })),
});
const project = projectOf({
  "app/Game.java": "class Game { List l; }",
  "List.java": "class List {}",
});

test.each([
  ["public final class Board {}", "app/Board.java"],
  ["public record Größe() {}", "app/Größe.java"],
  ["public class Other {}\npublic class Game {}", "app/Game.java"],
  ["class Board {\n  public class Cell {}\n}", "app/Game.java"],
])("a file that holds %j is called %s", (text, path) => {
  expect(pathToSuit(project, { path: "app/Game.java", text })).toBe(path);
});

test("a file keeps its name if another has the one that would suit it, or if it is data", () => {
  const text = "public class List {}";
  expect(pathToSuit(project, { path: "A.java", text })).toBe("A.java");
  expect(pathToSuit(project, { path: "a/notes.txt", text })).toBe("a/notes.txt");
});

test("a typed name is Java unless it has an ending, and must be free", () => {
  expect(readPath(project, " Node ")).toBe("Node.java");
  expect(readPath(project, "data/board 1.txt")).toBe("data/board 1.txt");
  expect(readPath(project, "List.java", "List.java")).toBe("List.java");
  expect(() => readPath(project, "List")).toThrow("already has a file called List.java");
});

test.each(["../A.java", "/A.java", "a//b", "a/", ".java", "<b>", "x".repeat(200)])(
  "%s is refused as a name",
  (name) => expect(() => readPath(project, name)).toThrow("cannot be the name of a file"),
);

test("an added file takes the place of its namesake, in whatever folder", () => {
  const { files } = projectOf({ "Game.java": "new", "SubList.java": "more" });
  expect(withFilesAdded(project, files)).toEqual(
    projectOf({ "app/Game.java": "new", "List.java": "class List {}", "SubList.java": "more" }),
  );
});

test("a program is pasted over when most of its statements go at once", () => {
  const own = projectOf({ "Main.java": "class Main {\na();\nb();\nc();\n}" });
  expect(isPastedOver(own, "class Main {\nx();\n}")).toBe(true);
  expect(isPastedOver(own, "class Main {\na();\nb(1);\nc();\n}")).toBe(false);
  expect(isPastedOver({ files: [...own.files, ...project.files] }, "")).toBe(false);
});

test("the last file cannot be removed", () => {
  expect(() => withoutFile(withoutFile(project, "List.java"), "app/Game.java")).toThrow(RangeError);
});

test("the main class is the reader's choice, or Main, or one that nothing mentions", () => {
  expect(chooseMain({ ...project, main: "List" }, ["List", "Main"])).toBe("List");
  expect(chooseMain({ ...project, main: "Gone" }, ["List", "app.Main"])).toBe("app.Main");
  expect(chooseMain(project, ["List", "app.Game"])).toBe("app.Game");
  expect(chooseMain(project, [])).toBeUndefined();
});

test("arguments are parted by spaces, except between quotes", () => {
  expect(argumentsOf({ args: ' 18  "two words" "" -x' })).toEqual(["18", "two words", "", "-x"]);
  expect(argumentsOf({})).toEqual([]);
});

test("a stored project is checked, and gets plain line breaks", () => {
  const read = readStoredProject('{"files":[{"path":"A.java","text":"a\\r\\nb\\rc"}],"main":"A"}');
  expect(read).toEqual({ ...projectOf({ "A.java": "a\nb\nc" }), main: "A" });
  expect(describeProject(read)).toBe("A.java, of 3 lines");
  for (const files of [[], [...read.files, ...read.files], [{ path: "A.java" }]])
    expect(() => readStoredProject(JSON.stringify({ files }))).toThrow();
});

test("long output is cut into blocks between its lines, and nothing is lost", () => {
  const pieces = [
    { stream: "out", text: `${"a line\n".repeat(3000)}Name? ` },
    { stream: "in", text: "Ann\n" },
    { stream: "err", text: "x".repeat(30_000) },
  ];
  const texts = blocksOf(pieces).map((block) => block.map(({ text }) => text).join(""));
  expect(texts.join("")).toBe(pieces.map(({ text }) => text).join(""));
  expect(Math.max(...texts.map(({ length }) => length))).toBeLessThan(12_000);
  expect(texts.filter((text) => !/[\nx]$/.test(text))).toEqual([]);
});

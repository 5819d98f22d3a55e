import type { Move } from "../../../java/trace/debugger.ts";
import aliasing from "./examples/Aliasing.java?raw";
import boxes from "./examples/Boxes.java?raw";
import chaining from "./examples/Chaining.java?raw";
import changedKey from "./examples/ChangedKey.java?raw";
import guessing from "./examples/Guessing.java?raw";
import linked from "./examples/Linked.java?raw";
import main from "./examples/Main.java?raw";
import twoStrings from "./examples/TwoStrings.java?raw";
import { pathToSuit, withPlainLineBreaks, type Project } from "./project.ts";

export interface Example {
  title: string;
  project: Project;
  /** From the start to where it opens, just before the point that it makes. */
  opening: Move;
  showsStringsAsObjects: boolean;
}

function example(title: string, source: string, stopsAt: string, isOfStrings = false): Example {
  const { text } = withPlainLineBreaks({ path: "", text: source });
  const path = pathToSuit({ files: [] }, { path: ".java", text });
  const line = text.split("\n").findIndex((each) => each.includes(stopsAt)) + 1;
  return {
    title,
    project: { files: [{ path, text }] },
    opening: { kind: "continue", breakpoints: [{ path, line }] },
    showsStringsAsObjects: isOfStrings,
  };
}

export const FIRST_EXAMPLE = example("An aliased object", aliasing, "Counter b = a;");

export const NEW_PROJECT = example("A new project", main, "println");

export const EXAMPLES = [
  FIRST_EXAMPLE,
  example("A linked list", linked, "head.next = head.next.next;"),
  example("A chained table", chaining, "add(23);"),
  example('Two new String("hi")', twoStrings, "a == b", true),
  example("Integer 127 and 128", boxes, "c == d", true),
  example("A key changed in a HashSet", changedKey, "taken.contains(seat)"),
  example("Reading input", guessing, "Right!"),
  NEW_PROJECT,
];

export function exampleOf({ files, main, args }: Project): Example | undefined {
  const [file, second] = files;
  if (second || main || args) return undefined;
  return EXAMPLES.find(({ project }) =>
    project.files.every(({ path, text }) => path === file?.path && text === file.text),
  );
}

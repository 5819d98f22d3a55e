// Each file in test/java/programs is a program whose main class has the file's name. Its comments
// say what it does:
//   // input: a line of its input       // throws: the exception that ends it, with its message
//   // prints: a line of its output     // exits: its status, if that is not 0 and it does not throw
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

const FOLDER = "test/java/programs";

export const PROGRAMS = readdirSync(FOLDER, { recursive: true })
  .filter((name) => name.endsWith(".java"))
  .sort()
  .map((name) => {
    const path = join(FOLDER, name);
    const text = readFileSync(path, "utf8");
    const [throws] = comments(text, "throws");
    const [status = throws ? 1 : 0] = comments(text, "exits");
    const expected = { stdout: lines(comments(text, "prints")), throws, status: Number(status) };
    const input = lines(comments(text, "input"));
    return { name, path, text, mainClass: basename(name, ".java"), input, expected };
  });

/** What a run did, in the form of a program's `expected`. */
export function behaviourOf({ stdout, stderr, status }) {
  return { stdout, throws: /^Exception in thread "main" (.*)/m.exec(stderr)?.[1], status };
}

function comments(text, word) {
  return [...text.matchAll(new RegExp(`// ${word}: ?(.*)`, "g"))].map(([, rest]) => rest);
}

function lines(texts) {
  return texts.map((text) => `${text}\n`).join("");
}

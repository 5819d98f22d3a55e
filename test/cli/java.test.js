import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { strToU8, zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";

const RUN = [resolve("src/cli/main.ts"), "java", "run"];
const cwd = mkdtempSync(join(tmpdir(), "setpiece-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (args, input = "") =>
  spawnSync(process.execPath, [...RUN, ...args], { cwd, input, encoding: "utf8" });

const program = (name, body) =>
  `import java.util.*;\npublic class ${name} { public static void main(String[] args) throws Exception {\n${body}\n} }`;

function write(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
}

test("a folder runs with its data, its arguments, its input and its own exit status", () => {
  write({
    "hw/words.txt": "file",
    "hw/src/App.java": program(
      "App",
      `System.out.println(new Scanner(new java.io.File("words.txt")).next() + Arrays.toString(args));
      System.err.print(new Scanner(System.in).nextInt() + new Scanner(System.in).nextInt());
      System.exit(3);`,
    ),
  });
  expect(run(["hw", "--", "a", "--main"], "1\n2")).toMatchObject({
    stdout: "file[a, --main]\n",
    stderr: "3",
    status: 3,
  });
});

test("a zip with two main classes needs one to be chosen", () => {
  const source = (name) => strToU8(program(name, `System.out.print("${name}");`));
  write({ "two.zip": zipSync({ "A.java": source("A"), "B.java": source("B") }) });
  expect(run(["two.zip"])).toMatchObject({
    stderr: expect.stringContaining("A and B each have"),
    status: 1,
  });
  expect(run(["two.zip", "--main", "B"])).toMatchObject({ stdout: "B", stderr: "", status: 0 });
});

test("a compile error is shown under its line, and nothing runs", () => {
  write({ "Bad.java": program("Bad", "System.out.print(1);\n\tint x = 1") });
  expect(run(["Bad.java"])).toMatchObject({
    stdout: "",
    stderr:
      "Bad.java:4: error: This statement needs a semicolon (`;`) at its end.\n\tint x = 1\n\t        ^\n",
    status: 1,
  });
});

test("an uncaught exception is printed as the JVM prints it", () => {
  write({ "Throws.java": program("Throws", 'throw new Error("no");') });
  expect(run(["Throws.java"])).toMatchObject({
    stderr: 'Exception in thread "main" java.lang.Error: no\n\tat Throws.main(Throws.java:3)\n',
    status: 1,
  });
});

test("a missing path is named", () => {
  expect(run(["nowhere"])).toMatchObject({
    stderr: "error: cannot read nowhere: there is no such file or folder.\n",
    status: 1,
  });
});

test("a prompt comes before its answer, and the program ends with its input still open", async () => {
  write({ "Ask.java": program("Ask", 'System.out.print("? "); new Scanner(System.in).next();') });
  const child = spawn(process.execPath, [...RUN, "Ask.java"], { cwd });
  expect(String(await once(child.stdout, "data"))).toBe("? ");
  child.stdin.write("yes\n");
  expect(await once(child, "exit")).toEqual([0, null]);
});

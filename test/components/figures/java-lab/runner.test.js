// The lab's runs, on the real machine behind a message channel.
import { expose } from "comlink";
import { afterEach, expect, test } from "vitest";
import { loadCompiler } from "../../../../src/cli/load-compiler.ts";
import { EXAMPLES } from "../../../../src/components/figures/java-lab/examples.ts";
import { runOf } from "../../../../src/components/figures/java-lab/run.ts";
import { RemoteMachine } from "../../../../src/components/figures/java-lab/running/remote-machine.ts";
import { Runner } from "../../../../src/components/figures/java-lab/running/runner.ts";
import { COMPILING } from "../../../../src/components/figures/java-lab/status.ts";
import { Player } from "../../../../src/components/player/player.ts";
import { plainText } from "../../../../src/engine/sentence.ts";
import { Session } from "../../../../src/java/trace/session.ts";

const compiler = await loadCompiler();
const workers = [];

afterEach(() => {
  for (const worker of workers.splice(0)) worker.terminate();
});

function workerFor(api) {
  const { port1, port2 } = new MessageChannel();
  expose(api, port1);
  workers.push(Object.assign(port2, { terminate: () => port2.close() }));
  return port2;
}

function openLab(breakpoints = []) {
  const display = { trace: { status: COMPILING }, options: {} };
  const player = new Player(runOf(display));
  const machine = new RemoteMachine(() => workerFor(new Session(compiler)));
  const runner = new Runner(machine, display, player, () => breakpoints);
  let view;
  player.onMove((moment) => (view = moment.view));
  const shown = () => ({
    state: display.trace.status.state,
    line: view?.moment.step?.span.line,
    sentence: plainText(view?.sentence ?? []),
    output: view?.output.pieces.map(({ text }) => text).join(""),
  });
  const shows = (wanted) => expect.poll(shown, { timeout: 20_000 }).toMatchObject(wanted);
  return { runner, player, display, shows };
}

const projectOf = (...lines) => ({
  files: [
    {
      path: "Main.java",
      text: `class Main { public static void main(String[] args) { ${lines.join("\n")} } }`,
    },
  ],
});
const saying = (words) => expect.stringContaining(words);

const PRINTED = {
  "An aliased object": "5\n5\n",
  "A linked list": "1\n3\n",
  "A chained table": "true\n",
  'Two new String("hi")': "false\ntrue\ntrue\n",
  "Integer 127 and 128": "true\nfalse\ntrue\n",
  "A key changed in a HashSet": "true\nfalse\n1\n",
  "Reading input": "Guess from 1 to 10: 3\nHigher: 7\nRight!\n",
  "A new project": "Hello\n",
};

test.each(EXAMPLES)("$title opens at its line, and makes its point", async (example) => {
  const { runner, player, display, shows } = openLab();
  const { title, project, opening } = example;
  runner.begin(project, { goal: { from: 0, move: opening }, input: ["3", "7"] });
  await shows({ line: opening.breakpoints[0].line, state: "ended" });
  // Comparing strings or boxes with == is warned of, and is the point of those examples.
  expect(display.trace.status.diagnostics.length > 0).toBe(example.showsStringsAsObjects);
  player.seek(Infinity);
  await shows({ output: PRINTED[title] });
});

test("quick moves are each made, and a run stops at a breakpoint", async () => {
  const { runner, shows } = openLab([{ path: "Main.java", line: 2 }]);
  runner.begin(projectOf("int a = 1;", "a++;", "a++;", "a++;", "System.out.print(a);"));
  await shows({ line: 2, output: "" });
  await Promise.all([runner.move({ kind: "over" }), runner.move({ kind: "over" })]);
  await shows({ line: 4 });
});

test("a run that needs input goes on when it comes, and opens at its exception", async () => {
  const { runner, shows } = openLab();
  runner.begin(
    projectOf(
      "int n = new java.util.Scanner(System.in).nextInt();",
      "try { System.out.print(1 / n); }",
      "finally { System.out.print(2); }",
    ),
  );
  await shows({ sentence: saying("waiting for you") });
  runner.type(["0"]);
  await shows({ state: "ended", line: 2, sentence: saying("ArithmeticException") });
});

test("Stop ends an endless loop, and only the latest project is shown", async () => {
  const { runner, shows } = openLab();
  const endless = projectOf("for (int i = 0; i >= 0; i = 1 - i) {}");
  runner.begin(endless);
  await shows({ state: "running" });
  runner.stop();
  await shows({ state: "stopped", sentence: saying("You stopped") });

  for (const project of [endless, projectOf("int;"), projectOf("System.out.print(7);")])
    runner.begin(project);
  await shows({ state: "ended", output: "7" });
});

test.each([
  [{ files: [{ path: "A.java", text: "class A {}" }] }, "no class has a main method"],
  [projectOf(" ".repeat(2 ** 21)), "larger than 2 MB"],
  [projectOf("int n = true;"), "has 1 error"],
])("a project that cannot run says why: %#", async (project, words) => {
  const { runner, shows } = openLab();
  runner.begin(project);
  await shows({ sentence: saying(words) });
});

test("a worker that does not answer is ended, and the next question gets a new one", async () => {
  const apis = [{ run: () => new Promise(() => undefined) }, { run: () => "answer" }];
  const machine = new RemoteMachine(() => workerFor(apis.shift()));
  const [stuck, next] = [machine.ask((api) => api.run()), machine.ask((api) => api.run())];
  await expect.poll(() => apis.length).toBe(1);
  machine.interrupt(10);
  await expect(stuck).rejects.toThrow("its steps were lost");
  expect(await next).toBe("answer");
});

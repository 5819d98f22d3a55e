// Records a million steps, and times seeks in them. Each program runs in a process of its own.
import { execFileSync } from "node:child_process";
import { loadCompiler } from "../src/cli/load-compiler.ts";
import { Session } from "../src/java/trace/session.ts";
import { cpuTime } from "./support/measures.js";

const NODE =
  "class Node { int item; Node next; Node(int item, Node next) { this.item = item; this.next = next; } }";
const PROGRAMS = {
  arithmetic: "long sum = 0; for (int i = 0; ; i++) { int square = i * i; sum += square; }",
  recursion: "static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } fib(40);",
  "a growing linked list": `${NODE} Node head = null; for (int i = 0; ; i++) head = new Node(i, head);`,
  "garbage at every turn": `${NODE} for (int i = 0; ; i++) { Node ring = new Node(i, null); ring.next = ring; }`,
  "a HashMap of strings": `import java.util.*;
    Map<String, Integer> counts = new HashMap<>();
    for (int i = 0; ; i++) counts.merge("word" + i * 7919 % 50_000, 1, Integer::sum);`,
  "a bubble sort": `int[] a = new int[2000];
    for (int i = 0; i < a.length; i++) a[i] = -i;
    for (int end = a.length - 1; end > 0; end--)
      for (int i = 0; i < end; i++)
        if (a[i] > a[i + 1]) { int kept = a[i]; a[i] = a[i + 1]; a[i + 1] = kept; }`,
};
/** As shares of the run. The longest jumps are from one end to the other. */
const SEEKS = [0, 1, 0.5, 0.01, 0.99, 0.25, 1, 0];

async function measureOne(text) {
  const session = new Session(await loadCompiler());
  session.start(session.compile([{ path: "Main.java", text }]).mainClasses[0]);
  let status;
  const recording = cpuTime(() => {
    do status = session.run();
    while (status.state === "running");
  });
  const { length } = status;
  const seeks = SEEKS.map((share) => cpuTime(() => session.momentAt(share * length)));
  const peak = process.resourceUsage().maxRSS / 1024;
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  // The session is used once more, so that the collection cannot have taken it.
  session.momentAt(0);
  return {
    length,
    recording,
    seek: Math.max(...seeks),
    held: (heapUsed + external) / 2 ** 20,
    peak,
  };
}

export default function measure() {
  return Object.keys(PROGRAMS).map((name) => {
    const printed = execFileSync(process.execPath, ["--expose-gc", import.meta.filename, name]);
    const { length, recording, seek, held, peak } = JSON.parse(printed);
    return {
      what: `${length.toLocaleString("en-GB")} steps of ${name}`,
      target: "a seek < 100 ms, with < 300 MB held",
      result: `recorded in ${recording.toFixed(0)} ms, slowest seek ${seek.toFixed(0)} ms, ${held.toFixed(0)} MB held (the process peaks at ${peak.toFixed(0)} MB)`,
      met: seek < 100 && held < 300,
    };
  });
}

if (import.meta.main) console.log(JSON.stringify(await measureOne(PROGRAMS[process.argv[2]])));

// Checks one class against its specification.
import { count, listed } from "../../engine/wording.ts";
import type { SourceFile } from "../../java/source.ts";
import { JavaRunner } from "../runners/java/java-runner.ts";
import { compileFinding, isOwn, type Assembly } from "./assemble.ts";
import type { Call } from "./calls.ts";
import { findCosts } from "./cost.ts";
import { describeFault, replayOfCost, type Subject } from "./describe-fault.ts";
import { Evidence, isStub } from "./evidence.ts";
import { findFaults } from "./find-faults.ts";
import { reportOf, type ClassReport } from "./report.ts";
import type { Workspace } from "./workspace.ts";

const MOST_ERRORS = 5;
const quoted = (names: string[]) =>
  listed(
    names.map((name) => `\`${name}\``),
    12,
  );

/** The report on a class that cannot be run, or nothing if it can. */
export function reportIfBroken(
  name: string,
  file: SourceFile,
  { errors, program, borrowed }: Assembly,
): ClassReport | undefined {
  const [first] = errors;
  if (!first) return undefined;
  if (first.severity === "unsupported")
    return reportOf(name, "not-checked", {
      notes: [`Line ${first.span.line} of \`${first.path}\`: ${first.message}`],
    });
  const own = errors.filter(
    ({ path, severity }) =>
      severity === "error" && (path === file.path || (isOwn(path) && borrowed.length === 0)),
  );
  if (own.length > 0)
    return reportOf(name, "fail", {
      findings: own.slice(0, MOST_ERRORS).map((error) => compileFinding(error, program.files)),
    });
  return reportOf(name, "not-checked", {
    notes: [`It needs \`${first.path}\`, which does not compile.`],
  });
}

export function checkClass(subject: Subject, workspace: Workspace): ClassReport {
  const { specification, assembly, advise } = subject;
  const { className, optional = [], notTried } = specification;
  const runner = new JavaRunner(assembly.program, isOwn);
  const evidence = new Evidence(assembly.program, runner.classNamed(className), isOwn);

  const stubs = new Set<string>();
  const skipped = new Map<string, boolean>();
  function isSkipped({ method }: Call): boolean {
    if (!skipped.has(method)) {
      const reached = evidence
        .reachedFrom(method)
        .filter(isStub)
        .filter(
          ({ name, access }) => (access !== "private" && name !== "remove") || name === method,
        );
      for (const { name } of reached) stubs.add(name);
      skipped.set(method, reached.length > 0);
    }
    return skipped.get(method) === true;
  }

  const { faults, trials } = findFaults(specification, runner, evidence, isSkipped);
  const wrong = faults.map((fault) => describeFault(fault, subject, evidence, workspace.compiler));
  const slow =
    faults.length === 0
      ? findCosts(specification, runner, evidence, isSkipped, (trial, place) =>
          replayOfCost(trial, place, subject, evidence, workspace.compiler),
        )
      : [];
  const findings = [...wrong, ...slow];
  const isUnwritten = [...stubs].some((name) => !optional.includes(name));
  const verdict = findings.length > 0 ? "fail" : isUnwritten ? "not-written" : "pass";
  return reportOf(className, verdict, {
    findings: [
      ...findings,
      ...(verdict === "not-written" ? [] : (advise?.(runner, evidence) ?? [])),
    ],
    tried: [`${count(trials, "sequence")} of calls.`, ...specification.tried],
    notTried: [
      ...(specification.cost && faults.length > 0
        ? ["Its cost, which is measured once its answers are right."]
        : []),
      ...notTried,
    ],
    notes:
      stubs.size === 0
        ? []
        : [
            `${quoted([...stubs])} ${stubs.size === 1 ? "is" : "are"} not written yet, so no call that needs ${stubs.size === 1 ? "it" : "them"} was tried.`,
          ],
  });
}

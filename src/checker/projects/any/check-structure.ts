// Reads one class, and then checks it as it was read.
import { JavaRunner } from "../../runners/java/java-runner.ts";
import { isOwn, type Assembly } from "../assemble.ts";
import { checkClass } from "../check-class.ts";
import { Evidence, isStub } from "../evidence.ts";
import { reportOf, type ClassReport, type Finding } from "../report.ts";
import type { Workspace } from "../workspace.ts";
import { addersAmong, candidatesOf } from "./candidates.ts";
import { diagnosisFor } from "./causes.ts";
import { cluesIn } from "./clues.ts";
import { constructionsOf, measureConstructions } from "./constructions.ts";
import { learnConventions, learnRemoval } from "./conventions.ts";

import { Prober } from "./probe.ts";
import { readRoles, type Fit } from "./read-roles.ts";
import { notesOn, notTriedOn, rolesOf, triedOn } from "./remarks.ts";
import { isChange, ROLES } from "./roles.ts";
import { scopeFor } from "./scope.ts";
import { isNamedAs, type Shape } from "./shape.ts";
import { drawExpected, specificationOf } from "./specification.ts";
import { trialsFor } from "./trials.ts";

export function checkStructure(
  shape: Shape,
  assembly: Assembly,
  workspace: Workspace,
): ClassReport {
  const { symbol } = shape;
  const chosen = workspace.corrections?.[symbol.name] ?? {};
  const unchecked = (note: string, fit?: Fit) =>
    reportOf(symbol.name, "not-checked", {
      notes: [note],
      roles: rolesOf(shape, fit?.reading.methods),
    });
  const NO_ADDER = "No method was found that adds an item. If there is one, choose its role.";

  const candidates = candidatesOf(shape, chosen);
  const [adder] = addersAmong(candidates);
  if (!adder) return unchecked(NO_ADDER);
  const clues = cluesIn(new Evidence(assembly.program, symbol, isOwn), adder.member.name);
  const groundwork = {
    shape,
    constructions: constructionsOf(symbol, clues),
    isRefusal: clues.isRefusal,
  };
  if (groundwork.constructions.length === 0)
    return unchecked("It has no constructor that takes nothing or only a capacity.");
  const prober = new Prober(new JavaRunner(assembly.program, isOwn));
  const fault = prober.attempt([], { ...groundwork, adder, methods: [], firstIndex: 0 })?.fault;
  if (fault && clues.isRefusal(fault)) return unchecked(`Its constructor ${fault.message}.`);

  const fit = readRoles(groundwork, candidates, prober);
  if (!fit) return unchecked(NO_ADDER);
  const doubt = doubtAbout(fit, Object.keys(chosen).length > 0);
  if (doubt) return unchecked(doubt, fit);
  learnConventions(fit, clues, prober);
  learnRemoval(fit, ({ member }) => member.signature in chosen, prober);
  const known = { ...fit.reading, methods: fit.sound };
  const reading = { ...fit.reading, constructions: measureConstructions(known, clues, prober) };

  const scope = scopeFor({ ...reading, methods: fit.sound }, clues, prober);
  const report = checkClass(
    {
      specification: {
        ...specificationOf(reading),
        trials: (random) => trialsFor(reading, scope, random),
        diagnose: diagnosisFor({ reading, hashes: clues.hashes }),
        tried: triedOn(reading, scope),
        notTried: notTriedOn(reading, scope),
      },
      assembly,
      drawExpected: (trial) => drawExpected(trial, reading),
    },
    workspace,
  );
  return {
    ...report,
    findings: distinct(report.findings),
    notes: [...notesOn(reading), ...report.notes],
    roles: rolesOf(shape, reading.methods),
  };
}

/** A longer case with no cause of its own is nearly always the first fault again. */
function distinct(findings: Finding[]): Finding[] {
  const shortest = findings[0]?.calls.length ?? 0;
  return findings.filter(
    ({ hint, calls }) => hint !== undefined || calls.length <= Math.max(shortest, 3),
  );
}

/** Why a wrong answer might be a wrong reading, and so must not be called a fault. */
function doubtAbout({ reading, misfit }: Fit, isCorrected: boolean): string | undefined {
  const { shape, methods, adder } = reading;
  if (isStub(adder.member.symbol)) return undefined;
  if (methods.every(({ role, member }) => isChange(role) && member.result.includes("nothing")))
    return "No method was found that tells what it holds. If there is one, choose its role.";
  const showsItems = methods.some(
    ({ role }) =>
      !isChange(role) && (ROLES[role].parameters.length > 0 || ROLES[role].result === "many"),
  );
  if (isCorrected || (misfit < 0.1 && showsItems)) return undefined;
  const { result } = adder.member.symbol;
  if (misfit >= 0.1 && result.kind === "class" && result.symbol === shape.symbol)
    return `\`${adder.member.name}\` seems to make a new structure. Only classes whose objects change are checked.`;
  return isNamedAs(shape.kind, shape.symbol)
    ? undefined
    : `It does not behave like a ${shape.kind}, and its name does not say that it is one. If it is, choose the role of any method.`;
}

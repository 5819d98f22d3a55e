// Reads one class, and then checks it as it was read.
import { JavaRunner } from "../../runners/java/java-runner.ts";
import { isOwn, type Assembly } from "../assemble.ts";
import { checkClass } from "../check-class.ts";
import { Evidence, isStub } from "../evidence.ts";
import { reportOf, type ClassReport } from "../report.ts";
import type { Workspace } from "../workspace.ts";
import { diagnosisFor } from "./causes.ts";
import { cluesIn } from "./clues.ts";
import { constructionsOf, measureConstructions } from "./constructions.ts";
import { learnConventions, learnRemoval } from "./conventions.ts";
import { familiesFor } from "./families.ts";
import { Prober } from "./probe.ts";
import { addersAmong, candidatesOf, readRoles, type Fit } from "./read-roles.ts";
import { notesOn, notTriedOn, rolesOf, triedOn } from "./remarks.ts";
import { isChange } from "./roles.ts";
import { isNamedAsStructure, type Shape } from "./shape.ts";
import { drawExpected, specificationOf } from "./specification.ts";
import { trialsFor } from "./trials.ts";

const MOST_SEQUENCES = 300;
/** The instructions that may go on making structures, for each kind of search. */
const CREATION_BUDGET = 3_000_000;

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
  const fault = prober.calibrate({ ...groundwork, adder, methods: [], firstIndex: 0 });
  if (fault && clues.isRefusal(fault)) return unchecked(`Its constructor ${fault.message}.`);

  const fit = readRoles(groundwork, candidates, prober);
  if (!fit) return unchecked(NO_ADDER);
  const doubt = doubtAbout(fit, Object.keys(chosen).length > 0);
  if (doubt) return unchecked(doubt, fit);
  learnConventions(fit, clues, prober);
  learnRemoval(fit, ({ member }) => member.signature in chosen, prober);
  const known = { ...fit.reading, methods: fit.sound };
  const reading = { ...fit.reading, constructions: measureConstructions(known, clues, prober) };

  const breadth = Math.max(20, Math.min(MOST_SEQUENCES, CREATION_BUDGET / prober.creationCost));
  const scope = { hashes: clues.hashes, families: familiesFor(known, clues, prober), breadth };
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
    notes: [...notesOn(reading), ...report.notes],
    roles: rolesOf(shape, reading.methods),
  };
}

/** Why a wrong answer might be a wrong reading, and so must not be called a fault. */
function doubtAbout({ reading, misfit }: Fit, isCorrected: boolean): string | undefined {
  const { shape, methods, adder } = reading;
  if (isStub(adder.member.symbol)) return undefined;
  if (methods.every(({ role, member }) => isChange(role) && member.result.includes("nothing")))
    return "No method was found that tells what it holds. If there is one, choose its role.";
  if (isCorrected || misfit < 0.1) return undefined;
  const { result } = adder.member.symbol;
  if (result.kind === "class" && result.symbol === shape.symbol)
    return `\`${adder.member.name}\` seems to make a new structure. Only classes whose objects change are checked.`;
  return isNamedAsStructure(shape.symbol)
    ? undefined
    : `It does not behave like a ${shape.kind}, and its name does not say that it is one. If it is, choose the role of any method.`;
}

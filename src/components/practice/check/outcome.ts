// One check, as far as it has got, and the sentences that sum it up.
import type { CheckEvent, ClassReport } from "../../../checker/projects/report.ts";
import { count, listed } from "../../../engine/wording.ts";
import type { Submission } from "./submission.ts";

/** It is plain JSON. */
export interface Outcome {
  submission: Submission;
  state: "running" | "done" | "cancelled" | "failed";
  /** Such as "the hash-table project", once it has been recognised. */
  project?: string;
  classes: string[];
  /** Of the first few classes, until the check is done. */
  reports: ClassReport[];
  /** Why it failed. */
  failure?: string;
}

interface Summary {
  headline: string;
  detail: string;
  tone?: "good" | "bad";
}

export function outcomeAfter(outcome: Outcome, event: CheckEvent): Outcome {
  return event.kind === "plan"
    ? { ...outcome, project: event.project, classes: event.classes }
    : { ...outcome, reports: [...outcome.reports, event.report] };
}

/** Advice is no fault. */
export function countFaults(reports: ClassReport[]): number {
  return reports.flatMap(({ findings }) => findings).filter(({ kind }) => kind !== "advice").length;
}

export function summaryOf({ state, classes, reports, failure = "" }: Outcome): Summary {
  const reached = `${reports.length} of ${count(classes.length, "class", "classes")}`;
  switch (state) {
    case "running":
      return { headline: "Checking…", detail: "Each class appears here as soon as it is done." };
    case "cancelled":
      return {
        headline: "You stopped the check",
        detail: reports.length > 0 ? `It had finished ${reached}.` : "No class was checked.",
      };
    case "failed":
      return {
        headline: reports.length > 0 ? "The check did not finish" : "Nothing was checked",
        detail: failure,
      };
    case "done":
      return verdictOn(reports);
  }
}

function verdictOn(reports: ClassReport[]): Summary {
  const namesOf = (wanted: ClassReport["verdict"]) =>
    reports.filter(({ verdict }) => verdict === wanted).map(({ name }) => `\`${name}\``);
  const [passed, [firstFailed]] = [namesOf("pass"), namesOf("fail")];
  const faults = countFaults(reports);
  if (firstFailed)
    return {
      headline: `${count(faults, "fault")} to correct`,
      detail:
        faults === 1
          ? `It is in ${firstFailed}.`
          : `Start with ${firstFailed}. The most basic fault comes first.`,
      tone: "bad",
    };

  const limit = "A pass covers only what was tried, which is listed below.";
  if (passed.length === reports.length)
    return {
      headline: passed.length === 1 ? "Your class passes" : `All ${passed.length} classes pass`,
      detail: limit,
      tone: "good",
    };
  const tell = (names: string[], what: string) =>
    names.length > 0 ? `${listed(names)} ${names.length === 1 ? "is" : "are"} ${what}. ` : "";
  const gaps =
    tell(namesOf("not-written"), "not finished") + tell(namesOf("not-checked"), "not checked");
  return passed.length === 0
    ? { headline: "No class passes yet", detail: gaps.trim() }
    : { headline: count(passed.length, "class passes", "classes pass"), detail: gaps + limit };
}

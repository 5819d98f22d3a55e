import type { ClassReport } from "../../../../checker/projects/report.ts";
import { count } from "../../../../engine/wording.ts";
import { create } from "../../../browser/dom.ts";
import { countFaults } from "../outcome.ts";
import { showFinding } from "./finding.ts";
import { block, disclosure, prose, type Parts, type ReportContext } from "./parts.ts";
import { showRoles } from "./roles.ts";
import { showClassHeading } from "./standing.ts";

export function showClass(report: ClassReport, context: ReportContext): Parts {
  const { name, verdict, findings, notes, roles = [] } = report;
  const faults = countFaults([report]);
  return [
    showClassHeading(name, verdict, faults > 0 ? count(faults, "fault") : undefined),
    ...notes.map((note) => prose("p", "note", note)),
    ...findings.map((finding, index) => {
      const startsOpen = index === 0 && finding.kind !== "advice";
      return showFinding(finding, { key: `${name} ${index}`, startsOpen }, context);
    }),
    roles.length > 0 && showRoles(name, roles, context),
    showCoverage(report, context),
  ];
}

function showCoverage({ name, tried, notTried }: ClassReport, context: ReportContext) {
  if (tried.length + notTried.length === 0) return false;
  const list = (title: string, items: string[]) =>
    items.length > 0 &&
    block("", [
      create("h4", {}, [title]),
      create(
        "ul",
        {},
        items.map((item) => prose("li", "", item)),
      ),
    ]);
  return disclosure(
    {
      key: `${name} tried`,
      className: "coverage",
      startsOpen: false,
      summary: [notTried.length > 0 ? "What was tried, and what was not" : "What was tried"],
      body: () => [list("Tried", tried), list("Not tried", notTried)],
    },
    context,
  );
}

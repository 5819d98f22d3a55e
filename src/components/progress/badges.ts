import { storedNames } from "../browser/storage.ts";
import { codeRecord, drillRecord, lessonRecord, predictionRecord } from "./records.ts";

/** What the reader has done on a page, in a few words; nothing if they have not begun it. */
function summarise({ progress, slug = "" }: DOMStringMap): string {
  if (progress === "drill") {
    const drill = drillRecord(slug).read();
    return drill ? `${drill.right} of ${drill.asked} right` : "";
  }
  if (progress === "code") {
    const code = codeRecord(slug).read();
    if (code?.score !== undefined) return `Best ${code.score.toFixed(1)}%`;
    return code ? (code.passed ? "Passed" : "Begun") : "";
  }
  const results = storedNames(`prediction.lessons/${slug}:`).map((title) =>
    predictionRecord(`lessons/${slug}:${title}`).read(),
  );
  const answered = results.filter((result) => result !== undefined);
  const tally = `${answered.filter(Boolean).length} of ${answered.length} predicted`;
  return [lessonRecord(slug).read() && "Read", answered.length > 0 && tally]
    .filter(Boolean)
    .join(" · ");
}

export function showBadges(): void {
  for (const badge of document.querySelectorAll<HTMLElement>("[data-progress]")) {
    badge.textContent = summarise(badge.dataset);
  }
}

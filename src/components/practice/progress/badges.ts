import { readSaved } from "../../browser/saving/read-saved.ts";
import { combine } from "../../browser/saving/saved.ts";
import { parseStored, storedNames } from "../../browser/storage.ts";
import { predictionRecord } from "../../player/prediction/record.ts";
import { draftName } from "../exercise/draft-name.ts";
import { checkDrillRecord } from "./drill-record.ts";
import { lessonRecord } from "./lesson-record.ts";

interface Badge {
  /** What the reader has done on a page, in a few words. Empty if they have not begun it. */
  text: string;
  isDone: boolean;
}

function drillBadge(slug: string): Badge {
  const drill = parseStored(readSaved(`drill.${slug}`).versions[0]?.text, checkDrillRecord);
  if (!drill) return { text: "", isDone: false };
  return { text: `${drill.right} of ${drill.asked} right`, isDone: drill.right === drill.asked };
}

function codeBadge(slug: string): Badge {
  const { versions, result } = combine(
    readSaved(draftName(slug, "java")),
    readSaved(draftName(slug, "typescript")),
  );
  const isDone = result?.passed === true;
  const state = isDone ? "Passed" : "Begun";
  if (result?.score !== undefined) return { text: `${state} · best ${result.score}%`, isDone };
  return { text: result !== undefined || versions.length > 0 ? state : "", isDone };
}

function lessonBadge(slug: string): Badge {
  const isDone = lessonRecord(slug).read() === true;
  const answers = storedNames(`prediction.lessons/${slug}:`).flatMap(
    (title) => predictionRecord(`lessons/${slug}:${title}`).read() ?? [],
  );
  const tally = `${answers.filter(Boolean).length} of ${answers.length} predicted`;
  const parts = [isDone && "Read", answers.length > 0 && tally];
  return { text: parts.filter(Boolean).join(" · "), isDone };
}

const BADGES = { drill: drillBadge, code: codeBadge, lesson: lessonBadge };

export type BadgeKind = keyof typeof BADGES;

export function showBadges(): void {
  for (const badge of document.querySelectorAll<HTMLElement>("[data-progress]")) {
    const { text, isDone } = BADGES[badge.dataset.progress as BadgeKind](badge.dataset.slug ?? "");
    badge.textContent = text;
    badge.toggleAttribute("data-done", isDone);
  }
}

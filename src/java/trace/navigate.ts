import type { Breakpoint, Move } from "./debugger.ts";
import type { Recording } from "./recording.ts";

export function destinationOf(recording: Recording, start: number, move: Move): number {
  const direction = move.isBackwards ? -1 : 1;
  const isGoal = goalOf(recording, start, move);
  const isBreakpoint = breakpointTest(recording, move.breakpoints ?? []);
  let position = start + direction;
  while (position > 0 && position < recording.length) {
    if (isGoal(position) || isBreakpoint(position)) return position;
    position += direction;
  }
  return move.isBackwards ? 0 : recording.length;
}

function goalOf(recording: Recording, start: number, { kind }: Move) {
  const depthAt = (position: number) => recording.scopeAt(position).call.depth;
  const depth = depthAt(start);
  const isPause = (position: number) =>
    recording.endsStatement(position) || recording.siteAt(position)?.kind === "call";
  /** A return is a step of the call that it ends, though that call has gone by then. */
  const levelOf = (position: number) => depthAt(position) + Number(isReturn(recording, position));
  return {
    into: isPause,
    over: (position: number) => isPause(position) && levelOf(position) <= depth,
    out: (position: number) => depthAt(position) < depth,
    continue: () => false,
  }[kind];
}

/** The garbage that a call leaves is announced at its `return`. */
function isReturn(recording: Recording, position: number): boolean {
  const kind = recording.siteAt(position)?.kind;
  if (kind !== "garbage") return kind === "return";
  const isAfterReturn = recording.siteAt(position - 1)?.kind === "return";
  return isAfterReturn && !recording.endsStatement(position - 1);
}

/** A line is stopped at once for each visit, at the first step of the visit. */
function breakpointTest(recording: Recording, breakpoints: Breakpoint[]) {
  const lines = new Set(breakpoints.map(({ line }) => line));
  return (position: number): boolean => {
    if (!lines.has(recording.siteAt(position)?.span.line ?? 0)) return false;
    const { path, span } = recording.placeAt(position);
    if (!breakpoints.some((each) => each.path === path && each.line === span.line)) return false;
    if (position === 1) return true;
    const before = recording.placeAt(position - 1);
    if (isReturn(recording, position - 1) && resumesLine(recording, position)) return false;
    if (before.path !== path || before.span.line !== span.line) return true;
    return recording.endsStatement(position - 1) && before.span.from >= span.from;
  };
}

/** Whether a step goes on with a statement of its line that made a call. */
function resumesLine(recording: Recording, position: number): boolean {
  let returned = position - 1;
  if (recording.siteAt(returned)?.kind === "garbage") returned--;
  const called = recording.scopeAt(returned - 1).call.position;
  return (
    called > 0 && recording.placeAt(called).span.line === recording.placeAt(position).span.line
  );
}

/** The latest position, up to `end`, whose step wrote the slot with this key. */
export function lastChangeOf(recording: Recording, key: string, end: number): number | undefined {
  const { journal } = recording;
  const [serial, index, declared = 0] = key.split(".").map(Number);
  let position = end;
  for (let entry = recording.writesAt(end) - 1; entry >= 0; entry--) {
    if (journal.indexAt(entry) !== index || journal.holderAt(entry).serial !== serial) continue;
    while (position > 0 && recording.writesAt(position - 1) > entry) position--;
    return position >= declared ? position : undefined;
  }
  // A slot that was never written has held its value since its object was made.
  const metAt = recording.met.find((copy) => copy.serial === serial)?.metAt;
  return metAt !== undefined && metAt <= end ? metAt : undefined;
}

import { packSnapshots, unpackSnapshots, type Replay } from "../../../java/trace/replay.ts";

/** The first `count` steps of a long run and then its last, which says how it ended. */
export function abridge(replay: Replay, count: number): Replay {
  const last = replay.steps.length;
  const isKept = (position: number) => position <= count || position === last;
  return {
    ...replay,
    steps: replay.steps.filter((_, index) => isKept(index + 1)),
    ...packSnapshots(unpackSnapshots(replay).filter((_, position) => isKept(position))),
    printed: replay.printed.filter((_, position) => isKept(position)),
  };
}

import { runHeap } from "../../../src/components/figures/heap/run.ts";
import { runNow } from "../../../src/components/replays/memory/build-time.ts";

/** A scratchpad's figure, for one program. */
export const runScratchpad = (source) => runHeap({ programs: [source] }, [runNow(source)]);

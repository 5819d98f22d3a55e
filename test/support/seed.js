import { configureGlobal } from "fast-check";

// Fixed, so that a failure repeats. Set SEED to explore other cases.
configureGlobal({ seed: Number(process.env.SEED ?? 310) });

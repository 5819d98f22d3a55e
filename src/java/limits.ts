const MB = 1024 * 1024;

export const JAVA_LIMITS = {
  files: 200,
  sourceBytes: 2 * MB,
  nesting: 500,
  callDepth: 10_000,
  heapBytes: 256 * MB,
  recordedSteps: 1_000_000,
  keptOutput: MB,
} as const;

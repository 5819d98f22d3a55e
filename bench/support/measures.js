export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Milliseconds of CPU time, which a busy machine disturbs less. It includes the compiler's threads. */
export function cpuClock() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function cpuTime(work) {
  const start = cpuClock();
  work();
  return cpuClock() - start;
}

export const atMost = (what, value, limit, unit) => ({
  what,
  target: `≤ ${limit}${unit}`,
  result: `${value.toFixed(1)}${unit}`,
  met: value <= limit,
});

/** A row for a target that needs something which is not in the repository. */
export const notRun = (what, target, need) => ({ what, target, result: `not run; ${need}` });

/** Starts the worker that exposes a `JavaWorker`. Nothing of the machine is fetched until then. */
export function startMachine(): Worker {
  return new Worker(new URL("./machine.worker.ts", import.meta.url), { type: "module" });
}

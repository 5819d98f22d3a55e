// QuickJS counts no steps inside its own functions, so a search by `indexOf` would look free.

/** Those that go through an array without a callback, whose calls would be counted. */
const LINEAR_METHODS = [
  "concat",
  "fill",
  "flat",
  "includes",
  "indexOf",
  "join",
  "lastIndexOf",
  "reverse",
  "shift",
  "slice",
  "splice",
  "toSpliced",
  "unshift",
  "with",
  Symbol.iterator,
];

type Method = (this: unknown[], ...values: unknown[]) => unknown;

/** How many elements were in the arrays that `act` had a built-in method go through. */
export function countArrayWork(act: () => void): number {
  const methods = Array.prototype as unknown as Record<string | symbol, Method>;
  const originals = new Map(LINEAR_METHODS.map((name) => [name, methods[name] as Method]));
  let work = 0;
  originals.forEach((original, name) => {
    methods[name] = function (...values) {
      work += this.length;
      return original.apply(this, values);
    };
  });
  try {
    act();
    return work;
  } finally {
    originals.forEach((original, name) => (methods[name] = original));
  }
}

/** The words that can never be names. */
export const KEYWORDS: ReadonlySet<string> = new Set(
  `return while public private static void int class else for if new boolean double char long float
  short byte break continue switch case default do try catch finally throw throws final import
  package extends implements interface enum abstract protected instanceof this super true false null
  assert synchronized native transient volatile strictfp const goto _`.split(/\s+/),
);

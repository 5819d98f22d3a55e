/** Something that goes wrong, as a student meets it. In the prose, backticks set code. */
export interface Symptom {
  /** Its page is `/help/slug/`. */
  slug: string;
  title: string;
  summary: string;
  /** What else a reader may search for. */
  keywords: string[];
  /** How to read the message, or where to start if there is none. */
  meaning: string;
  causes: [Cause, ...Cause[]];
}

export interface Cause {
  /** Also names its figure, so keep it once published. */
  title: string;
  see: string;
  why: string;
  tell: string;
  change: string;
  program: string;
  /** The start of Java's message, if the program throws or does not compile. */
  error?: string;
  /** What the program prints, if it ends normally. With neither this nor `error`, it is endless. */
  output?: string;
  /** The step to open at, if not the last. */
  step?: number;
  /** For a long run: how many steps the page keeps, besides the last. */
  steps?: number;
  /** Lines of the program, the lines to put in their place, and what it then prints. */
  correction: { from: string; to: string; output: string };
  /** The figure in a lesson that shows the idea. */
  figure: { title: string; path: string };
}

/** An error as it stands in the console. The compiler's has a file and a line in front instead. */
export function asPrinted(error: string): string {
  return error.startsWith("error:") ? error : `Exception in thread "main" ${error}`;
}

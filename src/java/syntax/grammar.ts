import { Language, Parser, type ParseState, type Tree } from "web-tree-sitter";
import { JAVA_LIMITS } from "../limits.ts";
import { copyTree } from "./copy-tree.ts";
import type { Node } from "./node.ts";
import type { SourceText } from "./source-text.ts";

/** `web-tree-sitter.wasm` and `tree-sitter-java.wasm`, each as its bytes or its URL. */
export interface ParserWasm {
  runtime: Uint8Array | string | URL;
  grammar: Uint8Array | string | URL;
}

/** Offsets in the log and at a pause count bytes. */
const BYTES_PER_CHARACTER = 2;
const POSITION = /^process .*col:(\d+)/;
/** Recovery from errors can be very slow, so it is allowed only this many pauses. */
const PATIENCE = 500;

/** The one place that speaks to tree-sitter. */
export class Grammar {
  private readonly parser = new Parser();

  static async load({ runtime, grammar }: ParserWasm): Promise<Grammar> {
    await Parser.init(
      runtime instanceof Uint8Array
        ? { wasmBinary: new Uint8Array(runtime).buffer }
        : { locateFile: () => String(runtime) },
    );
    return new Grammar(await Language.load(grammar));
  }

  private constructor(language: Language) {
    this.parser.setLanguage(language);
  }

  /** Gives nothing if `shape` has a syntax error. */
  parse(shape: string, source: SourceText, offsetOf = (index: number) => index): Node | undefined {
    const tree = this.start(shape, ({ hasError }) => hasError);
    if (!tree) return undefined;
    const cursor = tree.walk();
    try {
      return tree.rootNode.hasError ? undefined : copyTree(cursor, source, offsetOf);
    } finally {
      cursor.delete();
      tree.delete();
    }
  }

  /** Whether a program could start with this line. */
  allows(start: string): boolean {
    this.parser.reset();
    return this.listenUntilStuck(start) >= start.length;
  }

  /** The end of the last token with which `shape` could still become a program. */
  reach(shape: string): number {
    const oneLine = shape.replace(/[\r\n]/g, " ");
    const pauses: number[] = [];
    let patience = PATIENCE;
    const tree = this.start(oneLine, ({ currentOffset, hasError }) => {
      pauses.push(currentOffset / BYTES_PER_CHARACTER);
      return (hasError || patience < PATIENCE) && patience-- === 0;
    });
    const soundUntil = tree ? startOfFirstError(tree) : 0;
    tree?.delete();

    // Logging is slow, so the parser is taken to shortly before the error without it.
    let quietPauses = pauses.filter((offset) => offset < soundUntil).length - 2;
    if (quietPauses > 0) this.start(oneLine, () => --quietPauses === 0);
    else this.parser.reset();
    return this.listenUntilStuck(oneLine);
  }

  /** A tree shows only how the parser recovered. Where it was stuck is in its log. */
  private listenUntilStuck(shape: string): number {
    let reach = 0;
    let isStuck = false;
    this.parser.setLogger((message) => {
      isStuck ||= message.startsWith("resume version");
      const bytes = isStuck ? undefined : POSITION.exec(message)?.[1];
      if (bytes) reach = Math.max(reach, Number(bytes) / BYTES_PER_CHARACTER);
    });
    this.parser.parse(shape, null, { progressCallback: () => isStuck })?.delete();
    this.parser.setLogger(null);
    return reach;
  }

  /** The parser pauses every so often to ask `shouldStop`. Unless reset, it goes on from there. */
  private start(shape: string, shouldStop: (state: ParseState) => boolean): Tree | null {
    this.parser.reset();
    return this.parser.parse(shape, null, { progressCallback: shouldStop });
  }
}

function startOfFirstError({ rootNode }: Tree): number {
  let node = rootNode;
  for (let depth = 0; depth < JAVA_LIMITS.nesting && !node.isError; depth++) {
    const faulty = node.children.find(({ hasError }) => hasError);
    if (!faulty) break;
    node = faulty;
  }
  // A missing token is put after the spaces that follow the failure.
  return node.previousSibling?.endIndex ?? node.startIndex;
}

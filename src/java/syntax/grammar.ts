import { Language, Parser, type Tree } from "web-tree-sitter";
import { copyTree } from "./copy-tree.ts";
import type { Node } from "./node.ts";
import type { SourceText } from "./source-text.ts";

/** `web-tree-sitter.wasm` and `tree-sitter-java.wasm`, each as its bytes or its URL. */
export interface ParserWasm {
  runtime: Uint8Array | string | URL;
  grammar: Uint8Array | string | URL;
}

/** The log counts bytes, two to a character. */
const POSITION = /^process .*col:(\d+)/;
const LOGGED_PAUSES = 4;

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
    this.parser.reset();
    const tree = this.proceed(shape, (hasError) => hasError);
    if (!tree) return undefined;
    const cursor = tree.walk();
    try {
      return tree.rootNode.hasError ? undefined : copyTree(cursor, source, offsetOf);
    } finally {
      cursor.delete();
      tree.delete();
    }
  }

  /**
   * The end of the last token with which `shape` could still become a program, or `Infinity` if it is
   * one. A tree shows only how the parser recovered, so this is read from the parser's log.
   */
  reach(shape: string): number {
    const oneLine = shape.replace(/[\r\n]/g, " ");
    let pauses = 0;
    this.parser.reset();
    const tree = this.proceed(oneLine, (hasError) => {
      pauses++;
      return hasError;
    });
    const isSound = tree?.rootNode.hasError === false;
    tree?.delete();
    if (isSound) return Infinity;

    // Logging is slow, so the parser is stopped shortly before the error, and logs from there.
    this.parser.reset();
    if (pauses > LOGGED_PAUSES) this.proceed(oneLine, () => --pauses <= LOGGED_PAUSES)?.delete();
    let reach = 0;
    let isStuck = false;
    this.parser.setLogger((message) => {
      isStuck ||= message.startsWith("resume version");
      if (!isStuck) reach = Math.max(reach, Number(POSITION.exec(message)?.[1] ?? 0) / 2);
    });
    this.proceed(oneLine, () => isStuck)?.delete();
    this.parser.setLogger(null);
    return reach;
  }

  /**
   * The parser pauses every so often to ask `shouldStop`, and goes on from there the next time unless
   * it is reset. It is stopped at an error because its recovery can be very slow.
   */
  private proceed(shape: string, shouldStop: (hasError: boolean) => boolean): Tree | null {
    return this.parser.parse(shape, null, {
      progressCallback: ({ hasError }) => shouldStop(hasError),
    });
  }
}

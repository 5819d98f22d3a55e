import { Language, Parser, type Tree } from "web-tree-sitter";
import { copyTree } from "./copy-tree.ts";
import type { Node } from "./node.ts";
import type { SourceText } from "./source-text.ts";

/** `web-tree-sitter.wasm` and `tree-sitter-java.wasm`, each as its bytes or its URL. */
export interface ParserWasm {
  runtime: Uint8Array | string | URL;
  grammar: Uint8Array | string | URL;
}

const POSITION = /^process .*row:(\d+), col:(\d+)/;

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
    const tree = this.parseUntil(shape, (hasError) => hasError);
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
    let pausesBeforeError = 0;
    const tree = this.parseUntil(oneLine, (hasError) => hasError || ++pausesBeforeError < 0);
    const isSound = tree?.rootNode.hasError === false;
    tree?.delete();
    if (isSound) return Infinity;

    let reach = 0;
    let isStuck = false;
    const listen = (message: string) => {
      isStuck ||= message.startsWith("resume version");
      if (!isStuck) reach = Math.max(reach, Number(POSITION.exec(message)?.[2] ?? 0) / 2);
    };
    // Logging is slow, so it starts only shortly before the error.
    let pausesToWait = pausesBeforeError - 8;
    if (pausesToWait <= 0) this.parser.setLogger(listen);
    this.parseUntil(oneLine, () => {
      if (--pausesToWait === 0) this.parser.setLogger(listen);
      return isStuck;
    })?.delete();
    this.parser.setLogger(null);
    return reach;
  }

  /** The parser pauses every so often to ask `shouldStop`. Recovery from errors can be very slow. */
  private parseUntil(shape: string, shouldStop: (hasError: boolean) => boolean): Tree | null {
    this.parser.reset();
    return this.parser.parse(shape, null, {
      progressCallback: ({ hasError }) => shouldStop(hasError),
    });
  }
}

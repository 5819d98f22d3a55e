import { known } from "../../problem.ts";
import type { Grammar } from "../grammar.ts";
import type { SourceText } from "../source-text.ts";
import { abridge } from "./abridge.ts";
import { tokensOf, type Token } from "./tokens.ts";

/** How many more tokens the parser must accept for a repair to count. */
const PROOF = 3;
/** A trial is slow, so a statement longer than this gets only a general message. */
const LONGEST_TRIAL = 20_000;

/** The place where the parser got stuck. Its cause is found by trying repairs on the parser. */
export class Failure {
  readonly source: SourceText;
  readonly tokens: Token[];
  /** The token that the parser could not accept, and the one before it. */
  readonly next: Token;
  readonly last: Token | undefined;
  /** The tokens of the statement, up to and with `next`. */
  readonly statement: [Token, ...Token[]];
  private readonly grammar: Grammar;
  private readonly shape: string;

  constructor(grammar: Grammar, source: SourceText, shape: string, offset: number) {
    this.grammar = grammar;
    this.source = source;
    this.shape = shape;
    this.tokens = tokensOf(source, shape);
    this.next = known(this.tokens.find(({ to }) => to > offset) ?? this.tokens.at(-1));
    this.last = this.tokens[this.next.index - 1];
    const { statement, index } = this.next;
    this.statement = [
      known(this.tokens[statement]),
      ...this.tokens.slice(statement + 1, index + 1),
    ];
  }

  get isAtEnd(): boolean {
    return this.next.text === "";
  }

  isCuredByInserting(text: string, before = this.next): boolean {
    return this.isCuredByReplacing({ from: before.from, to: before.from }, text);
  }

  isCuredByReplacing({ from, to }: { from: number; to: number }, text: string): boolean {
    const end = this.tokens[this.next.index + PROOF]?.to ?? this.shape.length;
    return this.allows(from, `${text} ${this.shape.slice(to, end)}`);
  }

  /** Whether a program could go on with `text` at this offset. */
  allows(offset: number, text: string): boolean {
    const start = `${abridge(this.shape, this.tokens, offset)} ${text}`.replace(/\s+/g, " ").trim();
    return start.length <= LONGEST_TRIAL && this.grammar.allows(start);
  }
}

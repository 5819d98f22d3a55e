import { known } from "../problem.ts";
import type { Span } from "../source.ts";
import type { SourceText } from "./source-text.ts";

/** A node of the grammar's tree, copied out of WebAssembly. Brackets and commas are left out. */
export class Node {
  readonly source: SourceText;
  readonly type: string;
  /** What it is to its parent, such as `condition`. */
  readonly role: string | undefined;
  readonly from: number;
  readonly to: number;
  readonly children: Node[] = [];
  /** For a body that has been skipped, parses it. */
  expand: (() => Node) | undefined;

  constructor(
    source: SourceText,
    type: string,
    role: string | undefined,
    from: number,
    to: number,
  ) {
    this.source = source;
    this.type = type;
    this.role = role;
    this.from = from;
    this.to = to;
  }

  get span(): Span {
    return this.source.span(this.from, this.to);
  }

  get text(): string {
    return this.source.text.slice(this.from, this.to);
  }

  optional(role: string): Node | undefined {
    return this.children.find((child) => child.role === role);
  }

  get(role: string): Node {
    return known(this.optional(role));
  }

  all(role: string): Node[] {
    return this.children.filter((child) => child.role === role);
  }

  ofType(type: string): Node | undefined {
    return this.children.find((child) => child.type === type);
  }

  allOfType(type: string): Node[] {
    return this.children.filter((child) => child.type === type);
  }

  at(index: number): Node {
    return known(this.children.at(index));
  }

  /** This node, with its children if they were skipped. */
  whole(): Node {
    return this.expand?.() ?? this;
  }
}

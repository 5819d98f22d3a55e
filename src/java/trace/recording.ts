import { known } from "../problem.ts";
import type { Span } from "../source.ts";
import { Console } from "./console.ts";
import type { Cell, Copy, Statics, Store } from "./copy.ts";
import { Journal } from "./journal.ts";
import { beginCall, type Scope } from "./scope.ts";
import type { ObjectId } from "./snapshot.ts";
import type { Step, StepEvent } from "./steps.ts";

/** What copies and writes may take up, beside the steps themselves. */
const MOST_BYTES = 110_000_000;
const BYTES_PER_WRITE = 28;

/** Where a step was taken. */
export interface Place {
  path: string;
  span: Span;
}

/** All that is kept of a run. Each step has a place in each of several columns, which start at position 0. */
export class Recording {
  readonly journal = new Journal<Cell, Store>();
  readonly console = new Console();
  readonly stack: Store = { serial: 0, cells: [] };
  readonly statics: Statics[] = [];
  /** The objects that steps have mentioned, and those announced as garbage, each in order. */
  readonly met: Copy[] = [];
  readonly dead: Copy[] = [];
  /** The calls and variables that the next step will have. */
  scope = beginCall("main", undefined, 0);

  /** Set once a step has been refused. Nothing more is kept after that. */
  isFull = false;

  private readonly events: (StepEvent | undefined)[] = [undefined];
  private readonly paths = [""];
  private readonly spans: (Span | undefined)[] = [undefined];
  private readonly scopes = [this.scope];
  private readonly writes = [0];
  private readonly printed = [0];
  private readonly statementEnds: Uint8Array;
  private readonly numbered: Copy[] = [];
  private readonly mostSteps: number;
  private bytes = 0;

  constructor(mostSteps: number) {
    this.mostSteps = mostSteps;
    this.statementEnds = new Uint8Array(mostSteps + 1);
  }

  get length(): number {
    return this.events.length - 1;
  }

  /** Whether there is room for this much more. */
  reserve(bytes: number): boolean {
    this.bytes += bytes;
    this.isFull ||= this.bytes > MOST_BYTES;
    return !this.isFull;
  }

  write(store: Store, index: number, value: Cell): void {
    if (this.reserve(BYTES_PER_WRITE)) this.journal.write(store, index, value);
  }

  add(event: StepEvent, { path, span }: Place): void {
    this.isFull ||= this.length === this.mostSteps;
    if (this.isFull) return;
    this.events.push(event);
    this.paths.push(path);
    this.spans.push(span);
    this.scopes.push(this.scope);
    this.writes.push(this.journal.length);
    this.printed.push(this.console.length);
  }

  replaceLast(event: StepEvent): void {
    this.events[this.length] = event;
    this.printed[this.length] = this.console.length;
  }

  endStatement(): void {
    if (!this.isFull) this.statementEnds[this.length] = 1;
  }

  idOf(copy: Copy): ObjectId {
    return (copy.id ??= this.numbered.push(copy));
  }

  copyOf(id: ObjectId): Copy | undefined {
    return this.numbered[id - 1];
  }

  stepAt(position: number): Step {
    return {
      ...known(this.events[position]),
      ...this.placeAt(position),
      depth: this.scopeAt(position).call.depth,
      ...(this.endsStatement(position) && { endsStatement: true }),
    };
  }

  eventAt(position: number): StepEvent | undefined {
    return this.events[position];
  }

  placeAt(position: number): Place {
    return { path: known(this.paths[position]), span: known(this.spans[position]) };
  }

  lineAt(position: number): number {
    return this.spans[position]?.line ?? 0;
  }

  scopeAt(position: number): Scope {
    return known(this.scopes[position]);
  }

  endsStatement(position: number): boolean {
    return this.statementEnds[position] === 1;
  }

  /** How many writes the journal had by a position. */
  writesAt(position: number): number {
    return this.writes[position] ?? 0;
  }

  /** How many characters the console had by a position. */
  printedAt(position: number): number {
    return this.printed[position] ?? 0;
  }
}

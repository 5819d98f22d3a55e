import { known } from "../problem.ts";
import type { Span } from "../source.ts";
import { Column, NumberColumn } from "./columns.ts";
import { Console } from "./console.ts";
import { NEVER, type Cell, type Copy, type Statics, type Store } from "./copy.ts";
import { EventColumn } from "./event-column.ts";
import { Journal } from "./journal.ts";
import { beginCall, type Scope } from "./scope.ts";
import type { ObjectId } from "./snapshot.ts";
import type { Step, StepEvent } from "./steps.ts";

/** What copies and writes may take up, beside the steps themselves. */
const MOST_BYTES = 100_000_000;
const BYTES_PER_WRITE = 20;

/** Where a step was taken. */
export interface Place {
  path: string;
  span: Span;
}

/** What the steps of one kind at one place have in common. */
interface Site extends Place {
  kind: StepEvent["kind"];
  number: number;
  /** The first of its events, as JSON. */
  model: string;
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

  private readonly events = new EventColumn();
  /** Each step's place in `sites`. */
  private readonly siteNumbers = new NumberColumn();
  private readonly scopes = new Column<Scope>();
  private readonly writes = new NumberColumn();
  private readonly printed = new NumberColumn();
  private readonly statementEnds: Uint8Array;
  private readonly sites: Site[] = [];
  private readonly sitesBySpan = new Map<Span, Site[]>();
  private readonly numbered: Copy[] = [];
  private readonly mostSteps: number;
  private bytes = 0;

  constructor(mostSteps: number) {
    this.mostSteps = mostSteps;
    this.statementEnds = new Uint8Array(mostSteps + 1);
    this.addPosition(-1);
  }

  get length(): number {
    return this.scopes.length - 1;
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

  add(event: StepEvent, place: Place): void {
    this.isFull ||= this.length === this.mostSteps || this.console.length >= NEVER;
    if (this.isFull) return;
    const { model, number } = this.siteFor(event, place);
    this.events.push(event, model);
    this.addPosition(number);
  }

  replaceLast(event: StepEvent): void {
    const { length } = this;
    const { model, number } = this.siteFor(event, this.placeAt(length));
    this.events.pop();
    this.events.push(event, model);
    this.siteNumbers.set(length, number);
    this.printed.set(length, this.console.length);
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
    const { path, span } = known(this.siteAt(position));
    return {
      ...known(this.eventAt(position)),
      path,
      span,
      depth: this.scopeAt(position).call.depth,
      ...(this.endsStatement(position) && { endsStatement: true }),
    };
  }

  eventAt(position: number): StepEvent | undefined {
    const site = this.siteAt(position);
    return site && this.events.at(position - 1, site.model);
  }

  /** Unlike the event, this is quick to find for any step. */
  siteAt(position: number): Site | undefined {
    return position > 0 ? this.sites[this.siteNumbers.at(position)] : undefined;
  }

  placeAt(position: number): Place {
    const { path, span } = known(this.siteAt(position));
    return { path, span };
  }

  scopeAt(position: number): Scope {
    return this.scopes.at(position);
  }

  endsStatement(position: number): boolean {
    return this.statementEnds[position] === 1;
  }

  /** How many writes the journal had by a position. */
  writesAt(position: number): number {
    return this.writes.at(position);
  }

  /** How many characters the console had by a position. */
  printedAt(position: number): number {
    return this.printed.at(position);
  }

  private addPosition(site: number): void {
    this.siteNumbers.push(site);
    this.scopes.push(this.scope);
    this.writes.push(this.journal.length);
    this.printed.push(this.console.length);
  }

  private siteFor(event: StepEvent, { path, span }: Place): Site {
    const { kind } = event;
    const sites = this.sitesBySpan.get(span) ?? [];
    let site = sites.find((each) => each.kind === kind && each.path === path);
    if (!site) {
      site = { kind, path, span, number: this.sites.length, model: JSON.stringify(event) };
      this.sites.push(site);
      this.sitesBySpan.set(span, [...sites, site]);
    }
    return site;
  }
}

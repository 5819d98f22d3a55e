// Works out the type arguments of a call from its arguments and from where its result goes.
import type { Type, TypeVariable } from "../symbols.ts";
import { greatestLowerBound, leastUpperBound } from "./bounds.ts";
import { boxed, unboxed, type Lang } from "./boxing.ts";
import { erase } from "./erase.ts";
import { VOID, widensTo } from "./primitives.ts";
import { copyVariables, substitute, variablesIn, type Substitution } from "./substitute.ts";
import { isSameType, isSubtype, type Relation, type Unknowns } from "./subtyping.ts";

type Bounds = Record<Relation, Type[]>;

/** Work that must wait until some types are known, such as checking the body of a lambda. */
export interface Task {
  needs(inference: Inference): Type[];
  run(inference: Inference): void;
}

const OPPOSITE = { equal: "equal", upper: "lower", lower: "upper" } as const;
/** Bounds can give rise to new ones for ever. Those past this many are taken to hold. */
const MOST_BOUNDS = 40;

export class Inference implements Unknowns {
  private readonly lang: Lang;
  private readonly bounds = new Map<Type, Bounds>();
  private readonly solved = new Map<TypeVariable, Type>();
  private readonly tasks: Task[] = [];

  constructor(lang: Lang) {
    this.lang = lang;
  }

  /** Makes an unknown for each type parameter. */
  introduce(parameters: TypeVariable[], substitution: Substitution): TypeVariable[] {
    const unknowns = copyVariables(parameters, substitution);
    for (const unknown of unknowns) this.bounds.set(unknown, { equal: [], upper: [], lower: [] });
    for (const unknown of unknowns) {
      const { upper } = unknown;
      for (const part of upper.kind === "intersection" ? upper.parts : [upper])
        this.bound(unknown, "upper", part);
    }
    return unknowns;
  }

  /** Takes over what is known about a call that is an argument of this one. The other is unchanged. */
  absorb(other: Inference): void {
    for (const [unknown, { equal, upper, lower }] of other.bounds)
      this.bounds.set(unknown, { equal: [...equal], upper: [...upper], lower: [...lower] });
    for (const [unknown, type] of other.solved) this.solved.set(unknown, type);
    this.tasks.push(...other.tasks);
  }

  defer(task: Task): void {
    this.tasks.push(task);
  }

  get hasTasks(): boolean {
    return this.tasks.length > 0;
  }

  has(type: Type): type is TypeVariable {
    return this.bounds.has(type);
  }

  /** Adds a bound, and says whether it agrees with the others. */
  bound(unknown: TypeVariable, relation: Relation, type: Type): boolean {
    if (type.kind === "primitive") return false;
    const bounds = this.boundsOf(unknown);
    const same = bounds[relation];
    if (same.length >= MOST_BOUNDS || same.some((each) => isSameType(each, type))) return true;
    same.push(type);
    if (this.has(type) && !this.bound(type, OPPOSITE[relation], unknown)) return false;

    const { equal, upper, lower } = bounds;
    const above = relation === "upper" ? [] : [...equal, ...upper];
    const below = relation === "lower" ? [] : [...equal, ...lower];
    if (relation === "equal" && ![...equal].every((each) => isSameType(each, type, this)))
      return false;
    return (
      above.every((each) => isSubtype(type, each, this)) &&
      below.every((each) => isSubtype(each, type, this))
    );
  }

  /** Whether a value of one type may be passed as the other. */
  isCompatible(from: Type, to: Type, allowsBoxing: boolean): boolean {
    if (from === VOID) return false;
    if ((from.kind === "primitive") === (to.kind === "primitive")) return isSubtype(from, to, this);
    if (!allowsBoxing) return false;
    if (from.kind === "primitive") return isSubtype(boxed(from, this.lang), to, this);
    if (this.has(from)) {
      const { equal, lower, upper } = this.boundsOf(from);
      const box = [...equal, ...lower, ...upper].find(unboxed) ?? boxed(to, this.lang);
      return this.bound(from, "upper", box) && this.isCompatible(box, to, true);
    }
    const content = unboxed(from);
    return content !== undefined && widensTo(content, to);
  }

  /** Runs every task, beginning with those that need no guess. */
  runTasks(): void {
    const isReady = (task: Task) =>
      task.needs(this).every((type) => this.unknownsIn(type).every((each) => this.isSettled(each)));
    while (this.hasTasks)
      this.tasks.splice(Math.max(0, this.tasks.findIndex(isReady)), 1)[0]?.run(this);
  }

  /** Decides the unknowns in a type, from what is known now. */
  resolve(type: Type): Type {
    for (const unknown of this.unknownsIn(type)) this.solve(unknown, new Set());
    return substitute(type, this.solved);
  }

  /** An exception's type that nothing has decided is taken to be unchecked. */
  resolveThrown(type: Type): Type {
    if (this.has(type) && !this.solved.has(type)) {
      const { equal, lower } = this.boundsOf(type);
      const unchecked = this.lang("RuntimeException");
      if (equal.length + lower.length === 0 && isSubtype(unchecked, erase(type)))
        this.bound(type, "equal", unchecked);
    }
    return this.resolve(type);
  }

  private boundsOf(unknown: TypeVariable): Bounds {
    return this.bounds.get(unknown) as Bounds;
  }

  /** Whether it can be solved without a guess. */
  private isSettled(unknown: TypeVariable): boolean {
    const { equal, lower } = this.boundsOf(unknown);
    return this.properAmong([...equal, ...lower]).length > 0;
  }

  private unknownsIn(type: Type): TypeVariable[] {
    return variablesIn(type).filter((variable) => this.has(variable) && !this.solved.has(variable));
  }

  private properAmong(types: Type[]): Type[] {
    return types
      .filter((type) => this.unknownsIn(type).length === 0)
      .map((type) => substitute(type, this.solved));
  }

  private solve(unknown: TypeVariable, underWay: Set<TypeVariable>): void {
    if (underWay.has(unknown)) return;
    underWay.add(unknown);
    const type = this.choose(this.boundsOf(unknown), underWay);
    // If this breaks a bound, our choice may be the one at fault, so the program is accepted.
    this.bound(unknown, "equal", type);
    this.solved.set(unknown, type);
  }

  private choose({ equal, lower, upper }: Bounds, underWay: Set<TypeVariable>): Type {
    const settle = (types: Type[]) => {
      if (this.properAmong(types).length === 0)
        for (const other of types.flatMap((type) => this.unknownsIn(type)))
          this.solve(other, underWay);
      return this.properAmong(types);
    };
    const [exact] = settle(equal);
    if (exact) return exact;
    // Every lower bound must count, as in `List.of(new ArrayList<String>(), Set.of("a"))`.
    for (const other of lower.flatMap((type) => (this.has(type) ? [] : this.unknownsIn(type))))
      if (this.isSettled(other)) this.solve(other, underWay);
    const below = settle(lower);
    if (below.length > 0) return leastUpperBound(below, this.lang);
    for (const other of upper.flatMap((type) => this.unknownsIn(type))) this.solve(other, underWay);
    // A bound that leads back to its own unknown, as in `T extends Comparable<T>`, is taken raw.
    const open = [...equal, ...upper].filter(
      (type) => !this.has(type) && this.unknownsIn(type).length > 0,
    );
    return greatestLowerBound([...this.properAmong(upper), ...open.map(erase)], this.lang);
  }
}

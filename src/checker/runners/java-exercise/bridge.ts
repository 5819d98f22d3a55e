// Makes Java's objects look like JavaScript's, so that one driver serves both languages.
import { Position } from "../../../engine/tents/position.ts";
import { findMethods } from "../../../java/semantics/members.ts";
import { JavaArray, JavaObject, type Value } from "../../../java/vm/values.ts";
import type { Exports } from "../../driver.ts";
import { CopiedString } from "../../java-exercise.ts";
import { JavaFault } from "../java/java-fault.ts";
import type { JavaRunner } from "../java/java-runner.ts";
import { plainOf, type Plain } from "../java/plain.ts";
import type { Term } from "../java/terms.ts";

/** An iterator that gives more than this will never end. */
const MOST_ITEMS = 5000;

export class Bridge {
  private readonly runner: JavaRunner;
  /** One proxy to an object, so that identity means the same on both sides. */
  private readonly proxies = new WeakMap<JavaObject, object>();
  private readonly objects = new WeakMap<object, JavaObject>();

  constructor(runner: JavaRunner) {
    this.runner = runner;
  }

  /** A constructor for each of the classes. */
  classes(names: string[]): Exports {
    const constructorOf = (name: string) =>
      new Proxy(Object, {
        construct: (_, values: unknown[]) =>
          this.reflect(this.runner.evaluate({ new: name, with: this.termsOf(values) })) as object,
      });
    return Object.fromEntries(names.map((name) => [name, constructorOf(name)]));
  }

  private reflect(value: Value | undefined, plain: Plain = plainOf(value)): unknown {
    if (value instanceof JavaArray)
      return new Proxy([], { get: (_, key) => this.elementOf(value, key) });
    if (!(value instanceof JavaObject) || typeof plain !== "object") return plain;
    const proxy =
      this.proxies.get(value) ?? new Proxy({}, { get: (_, key) => this.memberOf(value, key) });
    this.proxies.set(value, proxy);
    this.objects.set(proxy, value);
    return proxy;
  }

  /** Read on demand, since a table that has run away has millions of buckets. */
  private elementOf(array: JavaArray, key: string | symbol): unknown {
    if (typeof key === "symbol" || key in Array.prototype)
      return key === "length" ? array.length : Reflect.get(Array.prototype, key);
    return this.reflect(array.elements[Number(key)]);
  }

  /** A method hides a field of the same name. */
  private memberOf(object: JavaObject, key: string | symbol): unknown {
    if (typeof key === "symbol")
      return key === Symbol.iterator ? () => this.itemsOf(object) : undefined;
    const { symbol, fields } = object.type;
    if (symbol && findMethods(symbol, key).length > 0)
      return (...values: unknown[]) => this.call(object, key, values);
    return this.reflect(object.fields[fields.findIndex(({ name }) => name === key)]);
  }

  private call(object: JavaObject, method: string, values: unknown[] = []): unknown {
    // A table calls `equals(Object)`, and never an overload.
    const terms = this.termsOf(values).map((term) =>
      method === "equals" ? { asObject: term } : term,
    );
    const { value, plain } = this.runner.call(object, method, terms);
    return this.reflect(value, plain);
  }

  private *itemsOf(iterable: JavaObject): Generator {
    const iterator = this.runner.call(iterable, "iterator").value;
    for (let count = 0; this.runner.call(iterator, "hasNext").plain; count++) {
      if (count === MOST_ITEMS) throw new JavaFault("endless", "never ends");
      yield this.reflect(this.runner.call(iterator, "next").value);
    }
  }

  private termsOf(values: unknown[]): Term[] {
    return values.map((value, index): Term => {
      if (typeof value !== "object" || value === null) return value as Term;
      if (value instanceof Position) return { new: "Position", with: [value.row, value.col] };
      if (value instanceof CopiedString) return { copy: value.text };
      const variable = `argument ${index}`;
      this.runner.keep(variable, this.objects.get(value));
      return { variable };
    });
  }
}

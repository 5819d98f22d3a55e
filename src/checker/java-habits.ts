import type { Fault } from "./fault.ts";

interface Habit {
  /** Matches the fault's kind and message, as in "exception: TypeError: not a function." */
  fault: RegExp;
  line?: RegExp;
  hint: string;
}

/** The first that fits is given, so the particular come before the general. */
const HABITS: Habit[] = [
  {
    fault: /redefinition/,
    hint: "That name is already declared. To give it a new value, leave out the `let`.",
  },
  {
    fault: /^syntax/,
    line: /(?<![\w)\]>] *)\( *(int|double|[A-Z]\w*(<.*>)?(\[\])?) *\) *[\w(]/,
    hint: "That looks like a Java cast. After `other instanceof Position` none is needed, and `(int) x` is `Math.trunc(x)`.",
  },
  {
    fault: /^(syntax|exception)/,
    line: /\bnew +\w+(<.*>)? *\[/,
    hint: "That is how Java makes an array. Here it is `new Array(n).fill(null)`.",
  },
  {
    fault: /^syntax/,
    line: /\b(int|double|boolean|String|void|[A-Z]\w*(<.*>)?)(\[\])? +\w+ *[=;:(,)]/,
    hint: "That looks like Java. Here a variable is `let count = 0`, a loop is `for (const item of items)`, and a method is `size(): number`.",
  },
  {
    fault: /is not defined\.$/,
    line: /System\.out/,
    hint: "Java's `System.out.println` is `console.log` here.",
  },
  {
    fault: /is not defined\.$/,
    hint: "Check the spelling. Unlike Java, TypeScript needs `this.` before every field and method, and `let` before a new variable.",
  },
  {
    fault: /not a function\.$/,
    line: /(?<!this)\.(hashCode|equals)\(/,
    hint: 'A plain number or string has no such method here. Write `hashCodeOf(item)` or `areEqual(a, b)`, and import it from `"setpiece"`.',
  },
  {
    fault: /not a function\.$/,
    line: /\.isEmpty\(/,
    hint: "A `SimpleList` has no `isEmpty`. Test whether its `size()` is 0.",
  },
  {
    fault: /not a function\.$/,
    hint: "That object has no such method. Check its spelling, and the comment at the top of the starter. An array's size is `length`, with no brackets.",
  },
  {
    fault: /of (null|undefined)\.$/,
    hint: "This is Java's `NullPointerException`. Something on that line refers to no object.",
  },
];

/** What to tell someone who knows Java, about a fault on this line of their code. */
export function javaHabitIn({ kind, message }: Fault, line: string): string | undefined {
  const fault = `${kind}: ${message}`;
  return HABITS.find((habit) => habit.fault.test(fault) && (habit.line?.test(line) ?? true))?.hint;
}

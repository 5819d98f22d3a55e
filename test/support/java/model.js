/** What a Java program would throw. */
export class Thrown extends Error {}

export const ascending = (numbers) => [...numbers].sort((a, b) => a - b);

/** Java's int operators, done in BigInt so as to share no tricks with the machine. */
export const INT_OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / nonZero(b),
  "%": (a, b) => a % nonZero(b),
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << (b & 31n),
  ">>": (a, b) => a >> (b & 31n),
  ">>>": (a, b) => BigInt.asUintN(32, a) >> (b & 31n),
};

export function calculate(operator, a, b) {
  return Number(BigInt.asIntN(32, INT_OPERATORS[operator](BigInt(a), BigInt(b))));
}

function nonZero(divisor) {
  if (divisor === 0n) throw new Thrown("ArithmeticException");
  return divisor;
}

export function nonNull(object) {
  if (object === null) throw new Thrown("NullPointerException");
  return object;
}

export function show(value) {
  return value?.members ? `[${ascending(value.members).join(", ")}]` : String(value);
}

/** A plain model of a run: JavaScript Sets, and garbage found by tracing from the roots. */
export class Model {
  variables = new Map();
  output = "";
  /** The garbage so far, at each checkpoint that the program prints. */
  checkpoints = [];
  /** The sets that for-each loops are walking. */
  walking = [];
  made = 0;

  newSet(members) {
    return { id: ++this.made, members: new Set(members) };
  }

  newIterator(set) {
    return { id: ++this.made, set, last: -Infinity };
  }

  peek({ set, last }) {
    return ascending(set.members).find((member) => member > last);
  }

  /** Right only between statements of the outermost frame, where no temporaries are held. */
  garbage() {
    const roots = [...this.variables.values(), ...this.walking];
    const reached = new Set(roots.flatMap((root) => [root?.id, root?.set?.id]));
    return Array.from({ length: this.made }, (_, index) => index + 1).filter(
      (id) => !reached.has(id),
    );
  }

  inBlock(task) {
    const before = new Set(this.variables.keys());
    const jump = task();
    for (const name of this.variables.keys()) if (!before.has(name)) this.variables.delete(name);
    return jump;
  }

  inFrame(entries, task) {
    const outer = this.variables;
    this.variables = new Map(entries);
    const result = task();
    this.variables = outer;
    return result;
  }
}

import ts from "typescript";

/** A method as a student should read it, with its reports of steps taken out. */
export interface FoldedMethod {
  /** `Class.method`, or a function's own name. */
  name: string;
  lines: { text: string; kinds: string[] }[];
}

/** The listener as a parameter, as an argument and as an option. */
const LISTENER = /, onStep\?: StepListener<\w+>|, this\.onStep(?=\))|\{ onStep: this\.onStep \}/;

/** Every function in a source file, and every method of its classes. */
export function foldMethods(source: string): FoldedMethod[] {
  const file = ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest, true);
  const methods = file.statements.filter(ts.isClassDeclaration).flatMap((owner) =>
    owner.members.filter(ts.isMethodDeclaration).map((method) => ({
      name: `${owner.name?.text ?? ""}.${method.name.getText()}`,
      lines: foldLines(method),
    })),
  );
  const functions = file.statements
    .filter(ts.isFunctionDeclaration)
    .map((each) => ({ name: each.name?.text ?? "", lines: foldLines(each) }));
  return [...methods, ...functions];
}

function foldLines(method: ts.MethodDeclaration | ts.FunctionDeclaration): FoldedMethod["lines"] {
  const file = method.getSourceFile();
  const lineAt = (position: number) => file.getLineAndCharacterOfPosition(position).line;
  const first = lineAt(method.getStart(file, true));
  const indent = file.getLineAndCharacterOfPosition(method.getStart()).character;
  const lines = file.text
    .split("\n")
    .slice(first, lineAt(method.end) + 1)
    .map((text) => ({
      text: text.slice(indent).replace(LISTENER, "").replace("@internal ", ""),
      kinds: [] as string[],
      isReport: false,
    }));
  const between = (start: number, end: number) =>
    lines.slice(lineAt(start) - first, lineAt(end) - first + 1);

  function visit(node: ts.Node): void {
    const kind = reportedKind(node);
    if (kind === undefined) {
      node.forEachChild(visit);
      return;
    }
    for (const line of between(node.getStart(), node.end)) line.isReport = true;
    const subject = subjectOf(node as ts.Statement);
    const end = isCompound(subject) ? subject.getStart() : subject.end;
    for (const line of between(subject.getStart(), end)) line.kinds.push(kind);
  }
  visit(method);
  return lines.filter((line) => !line.isReport).map(({ text, kinds }) => ({ text, kinds }));
}

/** The `kind` in a statement of the form `this.onStep?.({ kind: "…" })`. */
function reportedKind(node: ts.Node): string | undefined {
  if (!ts.isExpressionStatement(node)) return undefined;
  return /^(?:this\.)?onStep\?\.\(\{\s*kind: "([^"]+)"/.exec(node.getText())?.[1];
}

/**
 * A report speaks of the simple statement just before it. With none there, it speaks of the
 * statement after it. Failing that, it speaks of a one-line `if` before it, or else of the brace
 * that closes its block.
 */
function subjectOf(report: ts.Statement): ts.Node {
  const block = report.parent as ts.Block;
  const index = block.statements.indexOf(report);
  const before = block.statements[index - 1];
  if (before && !isCompound(before) && reportedKind(before) === undefined) return before;
  const shortIf =
    before && ts.isIfStatement(before) && !ts.isBlock(before.thenStatement) ? before : undefined;
  return block.statements[index + 1] ?? shortIf ?? block.getLastToken() ?? block;
}

function isCompound(node: ts.Node): boolean {
  return ts.isIfStatement(node) || ts.isIterationStatement(node, false);
}

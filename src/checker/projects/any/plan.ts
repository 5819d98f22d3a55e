// Finds the sets, maps and lists among the files of any course.
import type { ClassSymbol } from "../../../java/semantics/symbols.ts";
import type { SourceFile } from "../../../java/source.ts";
import { assemble, classesIn, fileOf, type Assembly } from "../assemble.ts";
import { reportIfBroken } from "../check-class.ts";
import { reportOf, type ClassReport } from "../report.ts";
import type { Plan, Workspace } from "../workspace.ts";
import { checkStructure } from "./check-structure.ts";
import { isAdding } from "./roles.ts";
import { candidatesFor } from "./suggestions.ts";
import { hasOtherRules, isIterator, isNamedAsStructure, shapeOf, type Shape } from "./shape.ts";
import { withoutMain } from "./without-main.ts";

type Entry = Plan["classes"][number] & { assembly: Assembly };

const HELPER_NAME = /(Node|Entry|Iterator|Exception|Tests?|Tester|Demo|Driver|Main|App)$/;
const unchecked = (name: string, note: string) => reportOf(name, "not-checked", { notes: [note] });

export function planAny(workspace: Workspace): Plan | undefined {
  const { files } = workspace;
  const entries = files
    .filter(({ text }) => !/import\s+(static\s+)?(org\.)?junit\./.test(text))
    .flatMap((file) => {
      const names = classesIn(file).filter((name) => fileOf(name, files) === file);
      return names.length > 0 ? entriesIn(file, names, workspace) : [];
    })
    // A class comes after those that it uses.
    .sort((a, b) => a.assembly.program.files.length - b.assembly.program.files.length);
  if (entries.length === 0) return undefined;
  return {
    project: "your own sets, maps and lists",
    classes: entries,
  };
}

/** A `main` is never run, so one that needs a course's library does not stand in the way. */
function assembleFor(file: SourceFile, workspace: Workspace): Assembly {
  const whole = assemble(file, [], workspace);
  if (whole.errors.length === 0 || (hasOwnError(file, whole) && !missingImport(file, whole)))
    return whole;
  const files = workspace.files.map(withoutMain);
  const trimmed = assemble(withoutMain(file), [], { ...workspace, files });
  return trimmed.errors.length === 0 ? trimmed : whole;
}

const hasOwnError = ({ path }: SourceFile, { errors }: Assembly) =>
  errors.some((error) => error.path === path && error.severity === "error");

/** An error in the import of a course's own library, which is missing and not wrong. */
function missingImport({ path, text }: SourceFile, { errors }: Assembly) {
  const lines = text.split("\n");
  return errors.find(
    (error) =>
      error.path === path &&
      /^\s*import\s+(?!java)[\w. *]+;/.test(lines[error.span.line - 1] ?? ""),
  );
}

function entriesIn(file: SourceFile, names: string[], workspace: Workspace): Entry[] {
  const assembly = assembleFor(file, workspace);
  if (assembly.errors.length > 0) {
    const name = names.find((each) => `/${file.path}`.endsWith(`/${each}.java`)) ?? names[0] ?? "";
    const isListed =
      hasOwnError(file, assembly) || (isNamedAsStructure({ name }) && !HELPER_NAME.test(name));
    return isListed ? [{ name, assembly, check: () => reportOnBroken(name, file, assembly) }] : [];
  }
  return assembly.program.classes
    .filter(
      (symbol) =>
        symbol.file.path === file.path && names.includes(symbol.name) && isConcrete(symbol),
    )
    .flatMap((symbol): Entry[] => {
      const { name } = symbol;
      const shape = shapeOf(symbol);
      if (
        !shape ||
        !(isNamedAsStructure(symbol) || hasNamedAdder(shape) || symbol.typeParameters.length > 0) ||
        HELPER_NAME.test(name)
      )
        return [];
      const check = (earlier: ClassReport[]) =>
        hasOtherRules(symbol)
          ? unchecked(name, "Its name or its comments say that it is not a plain set, map or list.")
          : blameFairly(checkStructure(shape, assembly, workspace), assembly, earlier);
      return [{ name, assembly, check }];
    });
}

function isConcrete({ form, isAbstract, enclosingClass, type }: ClassSymbol): boolean {
  return form === "class" && !isAbstract && !enclosingClass && !isIterator(type);
}

function hasNamedAdder(shape: Shape): boolean {
  return shape.members.some((member) =>
    candidatesFor(member, shape).some(({ role }) => isAdding(role)),
  );
}

function reportOnBroken(name: string, file: SourceFile, assembly: Assembly): ClassReport {
  const missing = missingImport(file, assembly);
  if (missing)
    return unchecked(
      name,
      `Line ${missing.span.line} imports something that is not among your files.`,
    );
  const own = assembly.errors.filter(
    ({ path, severity }) => path === file.path || severity === "unsupported",
  );
  return (
    reportIfBroken(name, file, { ...assembly, errors: own }) ??
    unchecked(name, `It needs \`${assembly.errors[0]?.path ?? ""}\`, which does not compile.`)
  );
}

/** One fault in a list must not also fail the table that is built on it. */
function blameFairly(
  report: ClassReport,
  { program }: Assembly,
  earlier: ClassReport[],
): ClassReport {
  const used = earlier.find(
    ({ name, verdict }) =>
      verdict === "fail" && program.classes.some((symbol) => symbol.name === name),
  );
  if (!used || report.verdict !== "fail") return report;
  const note = `Correct \`${used.name}\` first: until then, a wrong answer here could come from either class.`;
  return { ...unchecked(report.name, note), roles: report.roles };
}

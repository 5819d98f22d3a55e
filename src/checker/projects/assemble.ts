// Chooses the files on which one class is checked, so that a fault elsewhere is not blamed on it.
import type { Diagnostic } from "../../java/problem.ts";
import type { Program } from "../../java/semantics/program.ts";
import type { SourceFile } from "../../java/source.ts";
import type { Finding } from "./report.ts";
import type { Workspace } from "./workspace.ts";

const STAND_IN_FOLDER = "stand-ins/";
export const isOwn = (path: string) =>
  !path.startsWith(STAND_IN_FOLDER) && path !== "FailingCase.java";

export interface Assembly {
  program: Program;
  errors: Diagnostic[];
  /** The classes for which the student's own had to be used, in place of the models. */
  borrowed: string[];
}

/** Without comments and literals. This works on a file that does not compile, too. */
function codeOf({ text }: SourceFile): string {
  return text.replace(/\/\*[^]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, " ");
}

/** The classes at a file's top level. */
export function classesIn(file: SourceFile): string[] {
  if (!file.path.endsWith(".java")) return [];
  let depth = 0;
  const names = [
    ...codeOf(file).matchAll(
      /[{}]|\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\p{N}_$]*)/gu,
    ),
  ].flatMap(([token, name]) => {
    if (!name) depth += token === "{" ? 1 : -1;
    return name && depth <= 0 ? name : [];
  });
  return names.length > 0 ? names : [file.path.replace(/^.*\/|\.java$/g, "")];
}

/** Of several copies, it is the one that is named for the class and lies least deep. */
export function fileOf(name: string, files: SourceFile[]): SourceFile | undefined {
  const rank = ({ path }: SourceFile) =>
    (`/${path}`.endsWith(`/${name}.java`) ? 0 : 1000) + path.split("/").length;
  return files
    .filter((file) => file.text.includes(name) || file.path.includes(name))
    .filter((file) => classesIn(file).includes(name))
    .sort((a, b) => rank(a) - rank(b))[0];
}

export function packageOf(file: SourceFile): string {
  return /^\s*package\s+([\w.]+)\s*;/.exec(codeOf(file))?.[1] ?? "";
}

export function standIn({ path, text }: SourceFile, packageName: string): SourceFile {
  return {
    path: STAND_IN_FOLDER + path,
    text: packageName ? `package ${packageName}; ${text}` : text,
  };
}

/** A file, with all that it names. A model is used for each class in `modelled`. */
export function gather(
  start: SourceFile,
  modelled: string[],
  { files, models }: Workspace,
): SourceFile[] {
  const packageName = packageOf(start);
  const declared = new Set(files.flatMap(classesIn));
  const found = [start];
  const provided = new Set(classesIn(start));
  for (const file of found)
    for (const name of wordsIn(file)) {
      if (provided.has(name) || declaresInside(file, name)) continue;
      const model = modelled.includes(name) ? fileOf(name, models) : undefined;
      const needed = model
        ? standIn(model, packageName)
        : declared.has(name) && (isOwn(file.path) || fileOf(name, models))
          ? fileOf(name, files)
          : undefined;
      if (!needed) continue;
      found.push(needed);
      for (const each of [name, ...classesIn(needed)]) provided.add(each);
    }
  return found;
}

/** A nested class, or an import of one class, hides any other of its name. */
function declaresInside(file: SourceFile, name: string): boolean {
  return (
    /^[A-Z]/.test(name) &&
    new RegExp(
      `\\b(class|interface|enum|record)\\s+${name.replaceAll("$", "\\$")}\\b|import\\s+java\\.[\\w.]+\\.${name.replaceAll("$", "\\$")}\\s*;`,
    ).test(file.text)
  );
}

/** The checker never runs a `main`, so what is unsupported there does not matter. */
function isInTheWay({ severity, path, span }: Diagnostic, { classes }: Program): boolean {
  if (severity !== "unsupported") return severity === "error";
  const mains = classes
    .filter(({ file }) => file.path === path)
    .flatMap(({ methods }) => methods.filter(({ name }) => name === "main"));
  return !mains.some(
    ({ body }) => body && body.block.span.from < span.from && span.to < body.block.span.to,
  );
}

/** With the models for `modelled`, or with as few of the student's own in their place as make it compile. */
export function assemble(start: SourceFile, modelled: string[], workspace: Workspace): Assembly {
  function attempt(borrowed: string[]): Assembly {
    const program = workspace.compiler.compile(
      gather(
        start,
        modelled.filter((name) => !borrowed.includes(name)),
        workspace,
      ),
    );
    return {
      program,
      errors: program.diagnostics.filter((each) => isInTheWay(each, program)),
      borrowed,
    };
  }
  const usual = attempt([]);
  if (usual.errors.length === 0) return usual;
  const written = modelled.filter((name) => fileOf(name, workspace.files));
  const choices = written.reduce<string[][]>(
    (sets, name) => [...sets, ...sets.map((set) => [...set, name])],
    [[]],
  );
  let fullest = usual;
  for (const borrowed of choices.slice(1).sort((a, b) => a.length - b.length)) {
    fullest = attempt(borrowed);
    if (fullest.errors.length === 0) return fullest;
  }

  // An error about something that only the student's own classes have is no error in this one.
  const isHere = ({ path }: Diagnostic) => path === start.path;
  const mentions = (files: SourceFile[], word: string) =>
    written.some((name) => wordsIn(fileOf(name, files)).has(word));
  const isAboutExtra = (error: Diagnostic) => {
    const word = start.text.slice(error.span.from, error.span.to);
    return isHere(error) && mentions(workspace.files, word) && !mentions(workspace.models, word);
  };
  const others = usual.errors.filter((error) => !isAboutExtra(error));
  return others.length > 0 ? { ...usual, errors: others } : fullest;
}

function wordsIn(file: SourceFile | undefined): Set<string> {
  return new Set(file && codeOf(file).match(/[\p{L}_$][\p{L}\p{N}_$]*/gu));
}

export function compileFinding({ path, span, message }: Diagnostic, files: SourceFile[]): Finding {
  return {
    kind: "compile",
    title: `Line ${span.line} of \`${path.replace(/^.*\//, "")}\` does not compile.`,
    calls: [],
    expected: "a file that compiles",
    got: message,
    file: path,
    line: span.line,
    replay: { files, step: 0 },
  };
}

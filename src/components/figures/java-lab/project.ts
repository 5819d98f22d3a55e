// The reader's project, and the changes that can be made to it. Each gives a new project.
import { shorten } from "../../../engine/wording.ts";
import type { SourceFile } from "../../../java/source.ts";

export interface Project {
  /** There is always at least one. */
  files: SourceFile[];
  /** The class to run, once the reader has chosen among several. */
  main?: string;
  /** The program's arguments, as they would be typed after its name. */
  args?: string;
}

const PUBLIC_TYPE =
  /^public\s+(?:(?:abstract|final|sealed)\s+)*(?:class|enum|interface|record)\s+([\p{L}_$][\p{L}\p{N}_$]*)/gmu;
const FILE_PATH = /^(?:[\p{L}\p{N}_$][\p{L}\p{N}_$ .-]*(?:\/(?!$)|$))+$/u;
const LONGEST_PATH = 120;

export function fileAt({ files }: Project, path: string | undefined): SourceFile | undefined {
  return files.find((file) => file.path === path);
}

/** The editor has one kind of line break, and the places of errors must agree with it. */
export function withPlainLineBreaks({ path, text }: SourceFile): SourceFile {
  return { path, text: text.replace(/\r\n?/g, "\n") };
}

/** With another file in the place of the one at `path`. */
export function withFile(project: Project, path: string, file: SourceFile): Project {
  return { ...project, files: project.files.map((each) => (each.path === path ? file : each)) };
}

export function withoutFile(project: Project, path: string): Project {
  if (project.files.length === 1) throw new RangeError("A project needs at least one file.");
  return { ...project, files: project.files.filter((file) => file.path !== path) };
}

/** A file that comes with no folder takes the place of the only one of its name, wherever that is. */
export function withFilesAdded(project: Project, added: SourceFile[]): Project {
  const files = new Map(project.files.map((file) => [file.path, file]));
  for (const { path, text } of added) {
    const [namesake, rival] = project.files.filter((file) => `/${file.path}`.endsWith(`/${path}`));
    const place = namesake && !rival ? namesake.path : path;
    files.set(place, { path: place, text });
  }
  return { ...project, files: [...files.values()] };
}

/** Java wants a file to be named after its public class, so the name follows what is typed. */
export function pathToSuit(project: Project, { path, text }: SourceFile): string {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const paths = Array.from(text.matchAll(PUBLIC_TYPE), ([, name = ""]) => `${folder}${name}.java`);
  const [wanted] = paths;
  const stays = !wanted || !path.endsWith(".java") || paths.includes(path);
  return stays || fileAt(project, wanted) ? path : wanted;
}

/** Whether most of a project's only file has gone, so that the text is another program. */
export function isPastedOver({ files: [file, second] }: Project, text: string): boolean {
  if (!file || second) return false;
  const kept = new Set(text.split("\n"));
  // Any two programs share their braces, and the lines that open `main`.
  const lines = file.text.split("\n").filter((line) => line.includes(";"));
  const lost = lines.filter((line) => !kept.has(line));
  return lost.length > Math.max(1, lines.length / 2);
}

/** The path for a name that the reader typed. `own` is the path of the file being renamed. */
export function readPath(project: Project, typed: string, own?: string): string {
  const name = typed.trim();
  if (name === "") throw new RangeError("Type a name for the file, such as Node.java.");
  if (name.length > LONGEST_PATH || !FILE_PATH.test(name)) {
    throw new RangeError(
      `“${shorten(name, 30)}” cannot be the name of a file. Use a short name of letters and digits, such as Node.java.`,
    );
  }
  const path = name.includes(".") ? name : `${name}.java`;
  if (path !== own && fileAt(project, path))
    throw new RangeError(`The project already has a file called ${path}.`);
  return path;
}

/** A new file, which holds an empty class if its name can be that of one. */
export function newFile(path: string): SourceFile {
  const name = /^([\p{L}_$][\p{L}\p{N}_$]*)\.java$/u.exec(path)?.[1];
  return { path, text: name ? `public class ${name} {\n  \n}\n` : "" };
}

/** Spaces part the arguments, except between double quotes. */
export function argumentsOf({ args = "" }: Project): string[] {
  return (args.match(/(?:"[^"]*"?|[^\s"])+/g) ?? []).map((word) => word.replaceAll('"', ""));
}

/**
 * The reader's choice, or else `Main`. Students often give each class a `main` that tests it, so
 * failing those it is a class that no other file mentions.
 */
export function chooseMain({ files, main }: Project, mainClasses: string[]): string | undefined {
  const simple = (name: string) => name.replace(/^.*[.$]/, "");
  const isAlone = (name: string) =>
    files.filter(({ text }) => text.split(/[^\p{L}\p{N}_]+/u).includes(simple(name))).length === 1;
  if (mainClasses.length === 1) return mainClasses[0];
  return (
    mainClasses.find((name) => name === main) ??
    mainClasses.find((name) => simple(name) === "Main") ??
    mainClasses.find(isAlone) ??
    mainClasses[0]
  );
}

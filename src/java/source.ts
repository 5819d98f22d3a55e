/** A file of a program or of the library, as text. */
export interface SourceFile {
  /** From the project's root, with `/` between folders. */
  path: string;
  text: string;
}

/** A stretch of a file: its first line, counted from 1, and its character offsets. */
export interface Span {
  line: number;
  from: number;
  to: number;
}

export function fileNameOf({ path }: SourceFile): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

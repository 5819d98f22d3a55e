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

export function lastCharacterOf({ line, from, to }: Span, { text }: SourceFile): Span {
  const lineBreaks = text.slice(from, to).match(/\r\n?|\n/g)?.length ?? 0;
  return { line: line + lineBreaks, from: to - 1, to };
}

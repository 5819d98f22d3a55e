import { zipSync } from "fflate";
import type { SourceFile } from "../../../../java/source.ts";

export function zipOf(files: SourceFile[]): Blob {
  const encoder = new TextEncoder();
  const zip = zipSync(
    Object.fromEntries(files.map(({ path, text }) => [path, encoder.encode(text)])),
  );
  return new Blob([zip], { type: "application/zip" });
}

import type { SourceFile } from "../../../java/source.ts";

const FOLDER = "../../../engine/java/";
const sources = import.meta.glob<string>("../../../engine/java/*.java", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The model classes, which stand in for a student's other classes while one is checked. */
export const models: SourceFile[] = Object.entries(sources).map(([path, text]) => ({
  path: path.slice(FOLDER.length),
  text,
}));

import type { Library } from "../../../java/library/library.ts";

const FOLDER = "../../../java/library/";
const sources = import.meta.glob<string>("../../../java/library/**/*.java", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const library: Library = {
  paths: Object.keys(sources).map((path) => path.slice(FOLDER.length)),
  read: (path) => sources[FOLDER + path] ?? "",
};

import { checkProject } from "../../../src/checker/projects/check-project.ts";
import { loadCompiler, loadModels } from "../../../src/cli/load-compiler.ts";

const compiler = await loadCompiler();
export const models = loadModels();

/** The file, with one piece of its text replaced. */
export function edited(file, from, to) {
  if (!file.text.includes(from)) throw new Error(`${file.path} has no ${from}`);
  return { ...file, text: file.text.replace(from, to) };
}

export function reportsOn(files, corrections) {
  return [...checkProject({ compiler, models, files, corrections })].flatMap(
    ({ report }) => report ?? [],
  );
}

import { check as checkWith } from "../../src/checker/check.ts";
import { JavaExerciseRunner } from "../../src/checker/runners/java-exercise/java-exercise-runner.ts";
import { QuickJsRunner } from "../../src/checker/runners/quickjs/quickjs-runner.ts";
import { loadCompiler, loadModels } from "../../src/cli/load-compiler.ts";
import { runComparison } from "../../src/components/practice/exercise/run.ts";
import { loadSketch } from "../../src/components/practice/exercise/sketches/load.ts";

let loading;

/** The compiler and the model classes. */
export const loadJavaTools = () =>
  (loading ??= loadCompiler().then((compiler) => ({ compiler, models: loadModels() })));

/** Checks TypeScript for an exercise, as its page does. */
export const check = (slug, source) => checkWith(slug, source, new QuickJsRunner(slug, source));

export const checkJava = async (slug, source) =>
  checkWith(slug, source, new JavaExerciseRunner(slug, source, await loadJavaTools()));

/** The run that the page makes of a report. */
export const runOf = async ({ comparison }) =>
  runComparison(comparison, await loadSketch(comparison.steps[0].expected.sketch.kind));

import type { Language } from "../../../checker/language.ts";
import type { Comparison, Sketch } from "../../../checker/report.ts";
import { find, onAction, setAvailable } from "../../browser/dom.ts";
import type { Connection } from "../../player/connection.ts";
import { Figure } from "../../player/figure.ts";
import type { Checks } from "./checks.ts";
import { CodePanel } from "./code-panel.ts";
import { keepCode } from "./keep-code.ts";
import { openingLanguage, showLanguage } from "./languages.ts";
import { listOperations, showStep } from "./operations.ts";
import { runComparison } from "./run.ts";
import { loadSketch } from "./sketches/load.ts";

export async function connect(root: HTMLElement): Promise<Connection> {
  const { slug = "", sketch } = find(root, ".findings", HTMLElement).dataset;
  const drawSketch = await loadSketch(sketch as Sketch["kind"]);
  const figure = new Figure<Comparison>(root, (comparison) =>
    runComparison(comparison, drawSketch),
  );
  const { scenarios, player, messages } = figure;
  const keep = (language: Language) =>
    keepCode(figure, slug, new CodePanel(root, language, messages));
  const both = { java: keep("java"), typescript: keep("typescript") };
  const operations = find(root, ".operations", HTMLElement);
  let loading: Promise<Checks> | undefined;

  // Reading the page needs none of this, so it waits for the learner's first action.
  const loadChecks = () =>
    (loading ??= import("./checks.ts").then(({ Checks }) => new Checks(figure, slug, both)));
  async function withChecks(act: (checks: Checks) => unknown): Promise<void> {
    const checks = await messages.fetch(loadChecks());
    if (checks) await act(checks);
  }

  for (const { code } of Object.values(both)) {
    const { element, language } = code;
    code.onChange((isTyped, before) => {
      if (isTyped) void withChecks((checks) => checks.noteTyping(language, before));
    });
    onAction(element, "switch", () => void withChecks((checks) => checks.switchFrom(language)));
    onAction(element, "check", (button) => {
      const label = button.textContent;
      button.textContent = "Checking…";
      setAvailable(element, "check", false);
      void withChecks((checks) => checks.check(language)).finally(() => {
        button.textContent = label;
        setAvailable(element, "check", true);
      });
    });
  }
  both.java.code.onPause = () => void withChecks((checks) => checks.compile());
  operations.addEventListener("click", ({ target }) => {
    const step = (target as HTMLElement).dataset.step;
    if (step) player.seek(Number(step));
  });
  scenarios.onShow((comparison) => listOperations(operations, comparison));
  player.onMove(({ at }) => showStep(root, scenarios.shown, at));
  showLanguage(openingLanguage(slug, both));
  figure.start();
  return {
    figure,
    canKeep: true,
    loadLinker: async () => (await import("./link.ts")).linker(await loadChecks()),
  };
}

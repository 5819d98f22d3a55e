import { find } from "../../browser/dom.ts";
import { lightNumbered } from "../../player/code/light-line.ts";
import type { Connection } from "../../player/connection.ts";
import { connectExtras } from "../../player/extras.ts";
import { Figure } from "../../player/figure.ts";
import { keepScenario } from "../../player/saving/keep-scenario.ts";
import type { FigureState } from "../../player/scenarios.ts";
import { loadShapes } from "../../views/memory/load-shapes.ts";
import type { connectLab } from "./connect-lab.ts";
import { writeOutput } from "./console/write-output.ts";
import type { Project } from "./project.ts";
import { replay, runOf, type Display, type LabFigure, type RecordedExample } from "./run.ts";
import { stringsSetting } from "./strings-setting.ts";

type Connected = ReturnType<typeof connectLab>;

/** The width of the listing's line numbers, in pixels. */
const GUTTER = 34;

export async function connect(root: HTMLElement): Promise<Connection> {
  await loadShapes();
  const { scenario } = JSON.parse(root.dataset.state ?? "") as FigureState<Project>;
  const trace = replay(scenario, JSON.parse(root.dataset.recording ?? "") as RecordedExample);
  const display: Display = { trace, options: { showsStringsAsObjects: stringsSetting.read() } };
  const run = runOf(display);
  const figure: LabFigure = new Figure(root, () => run);
  const { player, stage, messages } = figure;
  find(root, "[name=strings]", HTMLInputElement).checked = stringsSetting.read() === true;

  let connected: Connected | undefined;
  async function load(): Promise<Connected> {
    const { connectLab } = await import("./connect-lab.ts");
    return (connected ??= connectLab(figure, display));
  }
  const use = (act: (loaded: Connected) => unknown) =>
    void messages.fetch(load()).then((loaded) => loaded && act(loaded));

  const listing = find(root, ".listing", HTMLElement);
  const printed = find(root, ".printed", HTMLElement);
  player.onMove(({ view }) => {
    if (!connected?.lab.code.editor) lightNumbered(listing, view.moment.step?.span.line);
    writeOutput(printed, view.output);
  });
  listing.addEventListener("click", ({ target, clientX }) => {
    const line = Number((target as Element).closest<HTMLElement>("[data-line]")?.dataset.line);
    if (!line || !getSelection()?.isCollapsed) return;
    const isInGutter = clientX - listing.getBoundingClientRect().left < GUTTER;
    use(({ lab }) =>
      lab.whenPrepared(() => lab.code.editor?.[isInGutter ? "toggleBreakpoint" : "focus"](line)),
    );
  });
  stage.onChoose((target) => use(({ choose }) => choose(target)));
  connectExtras(figure, load);
  figure.start();

  await keepScenario(figure, {
    name: "java-lab",
    write: ({ files, main, args }) => JSON.stringify({ files, main, args }),
    isSample: (project) => connected?.isSample(project) ?? false,
    async loadReader() {
      const { readStoredProject, describeProject } = await import("./project-form.ts");
      const prepare = async () => (await load()).lab.prepare();
      return { read: readStoredProject, describe: describeProject, prepare };
    },
  });
  return {
    figure,
    canKeep: true,
    async loadLinker() {
      const [{ linker }, { lab }] = await Promise.all([import("./link.ts"), load()]);
      return linker(lab);
    },
  };
}

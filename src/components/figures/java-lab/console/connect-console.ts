import { create, find, onAction, onSubmit, setAvailable } from "../../../browser/dom.ts";
import type { Lab } from "../lab.ts";
import { chooseMain } from "../project.ts";
import type { InputLine } from "../running/execution.ts";
import { isUnderWay, type Status } from "../status.ts";

const NOT_READING = "The program is not waiting for input. Press Run to start it again.";
const CUT = "Only the latest 1 MB of output is kept.";

/** The console's input, and the choice of main class and arguments. */
export function connectConsole(lab: Lab): void {
  const { runner } = lab;
  const { root, scenarios, messages } = lab.figure;
  const panel = find(root, ".console", HTMLElement);
  const field = find(panel, "[name=line]", HTMLInputElement);
  const main = find(panel, "[name=main]", HTMLSelectElement);
  const args = find(panel, "[name=args]", HTMLInputElement);
  const outcome = find(panel, ".outcome", HTMLElement);

  function type(lines: InputLine[]): void {
    if (!isUnderWay(lab.status)) {
      outcome.textContent = NOT_READING;
      messages.announce([NOT_READING]);
      return;
    }
    field.value = "";
    lab.followsRun = true;
    runner.type(lines);
    find(panel, ".screen", HTMLElement).scrollTop = 0;
  }

  onSubmit(find(panel, "form", HTMLFormElement), () => type([field.value]));
  onAction(panel, "end-input", () => type([null]));
  // A field holds one line, and would run the lines of a paste together.
  field.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!pasted.includes("\n")) return;
    event.preventDefault();
    type((field.value + pasted).replace(/\r?\n$/, "").split(/\r?\n/));
  });

  for (const control of [main, args]) {
    control.addEventListener("change", () => {
      const change = { [control.name]: control.value.trim() || undefined };
      lab.whenPrepared(() =>
        lab.change({ ...scenarios.latest, ...change }, { startsAfresh: true }),
      );
    });
  }

  let listed: string[] | undefined;
  runner.onChange(() => {
    const { status } = lab;
    const project = scenarios.shown;
    outcome.textContent = [status.output.isCut ? CUT : "", outcomeOf(status)].join(" ").trim();
    setAvailable(panel, "end-input", status.state === "waiting-for-input");
    if (status.state === "compiling") args.value = project.args ?? "";
    if (status.state === "compiling" || status.mainClasses === listed) return;
    listed = status.mainClasses;
    main.replaceChildren(...listed.map((name) => create("option", {}, [name])));
    if (listed.length === 0) main.add(create("option", { value: "" }, ["Main class"]));
    main.value = chooseMain(project, listed) ?? "";
  });
}

function outcomeOf({ state, exitStatus = 0 }: Status): string {
  switch (state) {
    case "running":
      return "Running…";
    case "stopped":
      return "Stopped.";
    case "ended":
      return exitStatus === 0 ? "" : `The run ends with exit status ${exitStatus}.`;
    default:
      return "";
  }
}

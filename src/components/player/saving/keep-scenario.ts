import { Draft } from "../../browser/saving/draft.ts";
import type { Version } from "../../browser/saving/saved.ts";
import type { Figure } from "../figure.ts";
import type { View } from "../run.ts";
import { connectSavedWork } from "./saved-work.ts";

/** How one kind of scenario is stored. Its text is a released format. */
export interface WorkForm<Scenario> {
  name: string;
  write(scenario: Scenario): string;
  /** Whether it holds nothing of the reader's own. What the page opens with never does. */
  isSample?(scenario: Scenario): boolean;
  /** Called only when there is something to read. */
  loadReader(): WorkReader<Scenario> | Promise<WorkReader<Scenario>>;
}

interface WorkReader<Scenario> {
  /** Throws if the text is not such a scenario. */
  read(text: string): Scenario;
  describe(scenario: Scenario): string;
  /** The scenarios that Undo should lead back through, first to last. */
  pastOf?(scenario: Scenario): Scenario[];
  /** Loads whatever showing one needs. */
  prepare?(scenario: Scenario): Promise<unknown>;
}

export interface Keeper<Scenario> {
  /** Saves a change that the figure has not been given yet, such as typing. */
  save(scenario: Scenario): void;
  /** The newest scenario on offer that passes a test. */
  findOther(test: (scenario: Scenario) => boolean): Promise<Scenario | undefined>;
}

/** Opens a figure on the reader's saved work, and from then on saves each change to it. */
export async function keepScenario<Scenario extends object, V extends View>(
  figure: Figure<Scenario, V>,
  form: WorkForm<Scenario>,
): Promise<Keeper<Scenario>> {
  const { scenarios, messages } = figure;
  const draft = new Draft(form.name);
  const openingText = form.write(scenarios.opening.scenario);
  /** Writing a stored scenario out again might spell it otherwise, and so keep it twice. */
  const stored = new WeakMap<Scenario, Version>();

  function versionOf(scenario: Scenario): Version {
    const known = stored.get(scenario);
    if (known) return known;
    const text = form.write(scenario);
    return text === openingText || form.isSample?.(scenario) ? { text, isSample: true } : { text };
  }

  function read(reader: WorkReader<Scenario>, version: Version): Scenario | undefined {
    try {
      const scenario = reader.read(version.text);
      stored.set(scenario, version);
      return scenario;
    } catch {
      // The list of other versions says that it is unreadable.
      return undefined;
    }
  }

  async function open(version: Version, isFirst: boolean): Promise<void> {
    const reader = await form.loadReader();
    const scenario = read(reader, version);
    if (!scenario) return;
    await reader.prepare?.(scenario);
    // After a switch, Undo switches back. It must not take moves off the game that was kept.
    if (isFirst) scenarios.resume([...(reader.pastOf?.(scenario) ?? []), scenario]);
    else scenarios.replace(scenario);
  }

  scenarios.onOwnChange((scenario, isNewWork) => {
    if (isNewWork) draft.replace(versionOf(scenario));
    else draft.edit(versionOf(scenario));
  });

  const { newest } = draft;
  if (newest?.text === openingText) draft.replace(newest);
  else if (newest) await messages.fetch(open(newest, true));

  connectSavedWork(figure, draft, {
    switchTo: (version) => void messages.fetch(open(version, false)),
    async loadDescriber() {
      const reader = await form.loadReader();
      return (text) => reader.describe(reader.read(text));
    },
  });

  return {
    save(scenario) {
      if (!scenarios.isVisiting) draft.edit(versionOf(scenario));
    },
    async findOther(test) {
      const others = scenarios.isVisiting ? [] : draft.others;
      const reader = others.length > 0 && (await form.loadReader());
      if (!reader) return undefined;
      return others.flatMap((version) => read(reader, version) ?? []).find(test);
    },
  };
}

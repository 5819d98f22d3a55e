import { say } from "../../../../engine/sentence.ts";
import { find, onAction } from "../../../browser/dom.ts";
import { download } from "../../../browser/download.ts";
import { areLoose, offeredIn, onDrop, onFiles, type Offered } from "../../../browser/files.ts";
import { exampleOf, EXAMPLES } from "../examples.ts";
import type { Lab } from "../lab.ts";
import { chooseMain, withFilesAdded } from "../project.ts";
import { requireRoomFor } from "./limits.ts";

/** The ways for a whole project to come and go: examples, files, folders and zips. */
export function connectFiles(lab: Lab): void {
  const { root, scenarios, messages } = lab.figure;

  function open(offered: Offered[], isAdded: boolean): void {
    messages.attemptLater(async () => {
      const [reader] =
        (await messages.fetch(Promise.all([import("./read-files.ts"), lab.prepare()]))) ?? [];
      if (!reader) return;
      const files = await reader.readFiles(offered, isAdded);
      const project = isAdded ? withFilesAdded(scenarios.latest, files) : { files };
      requireRoomFor(project);
      const overwrites = project.files.length < scenarios.latest.files.length + files.length;
      if (isAdded) lab.change(project, { keepsEarlier: overwrites, opens: files[0]?.path });
      else lab.open(project);
    });
  }

  onFiles(root, (files, field) => open(files, field === "added"));

  // Loose files join the reader's own project. A folder or a zip is a project of its own.
  onDrop(root, (dropped) => {
    const offered = offeredIn(dropped);
    const hasJava = offered.some(({ name }) => /\.java$/i.test(name));
    open(offered, areLoose(offered) && !(hasJava && exampleOf(scenarios.latest)));
  });

  onAction(root, "download", () => {
    const project = scenarios.latest;
    const name = `${chooseMain(project, lab.status.mainClasses) ?? "project"}.zip`;
    void messages.fetch(import("./write-zip.ts")).then((writer) => {
      if (!writer) return;
      download(name, writer.zipOf(project.files));
      messages.announce(say`The project was downloaded as ${name}.`);
    });
  });

  const examples = find(root, "[name=example]", HTMLSelectElement);
  examples.addEventListener("change", () => {
    const example = EXAMPLES.find(({ title }) => title === examples.value);
    if (example) lab.whenPrepared(() => lab.openExample(example));
  });
  // What was chosen while this code loaded is still to be acted on.
  let hasShown = false;
  scenarios.onShow((project) => {
    if (hasShown) examples.value = exampleOf(project)?.title ?? "";
    hasShown = true;
  });
}

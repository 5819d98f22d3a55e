// All that the page needs until it has files to check.
import { find, onAction, onSubmit } from "../../browser/dom.ts";
import { areLoose, offeredIn, onDrop, onFiles } from "../../browser/files.ts";
import { Draft } from "../../browser/saving/draft.ts";
import { connectSavedWork } from "../../player/saving/saved-work.ts";
import type { CheckPage } from "./check-page.ts";
import { Complaint } from "./complaint.ts";
import { visitReturnedTo } from "./last-visit.ts";
import { RemoteChecker } from "./remote-checker.ts";

export async function connectCheck(root: HTMLElement): Promise<void> {
  const intake = find(root, ".intake", HTMLFieldSetElement);
  const loadingNote = find(root, ".loading-note", HTMLElement);
  const complaint = new Complaint(root);
  const draft = new Draft("check");
  const checker = new RemoteChecker();

  let loading: Promise<CheckPage> | undefined;
  function load(): Promise<CheckPage> {
    void checker.load();
    return (loading ??= import("./check-page.ts").then(({ CheckPage }) =>
      CheckPage.start(root, draft, checker),
    ));
  }

  async function use(act: (page: CheckPage) => Promise<void> | void): Promise<void> {
    loadingNote.hidden = false;
    const page = await complaint.fetch(load());
    if (page) await complaint.attempt(() => act(page));
    loadingNote.hidden = true;
  }

  // A reader who has come this far is about to need the checker. A failure is told when they do.
  for (const type of ["pointerdown", "focusin", "dragenter"])
    root.addEventListener(type, () => void load().catch(() => undefined), { once: true });

  onFiles(root, (files, field) => void use((page) => page.openFiles(files, field === "added")));
  onDrop(document.body, (dropped) => {
    const offered = offeredIn(dropped);
    void use((page) => page.openFiles(offered, intake.hidden === true && areLoose(offered)));
  });
  onAction(intake, "sample", () => void use((page) => page.openSample()));

  const form = find(intake, "form", HTMLFormElement);
  const field = find(form, "textarea", HTMLTextAreaElement);
  onAction(intake, "paste", (button) => {
    form.hidden = !form.hidden;
    button.ariaExpanded = String(!form.hidden);
    field.focus();
  });
  onSubmit(form, () => void use((page) => page.openPasted(field.value)));

  intake.disabled = false;
  const visit = visitReturnedTo();
  const { newest } = draft;
  if (visit) await use((page) => page.returnTo(visit));
  else if (newest) await use((page) => page.openVersion(newest));

  connectSavedWork({ root, messages: complaint }, draft, {
    switchTo: (version) => void use((page) => page.openVersion(version)),
    loadDescriber: async () => (await import("./check-page.ts")).describeVersion,
  });
}

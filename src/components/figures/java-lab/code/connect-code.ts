import { fileNameOf } from "../../../../java/source.ts";
import { find, onAction, onSubmit, unlessRepeated } from "../../../browser/dom.ts";
import { NEW_PROJECT } from "../examples.ts";
import { requireRoomFor } from "../files/limits.ts";
import type { Lab } from "../lab.ts";
import { fileAt, newFile, readPath, withFile, withFilesAdded, withoutFile } from "../project.ts";

/** The buttons over the code, and the form that takes their place to add, rename or remove a file. */
export function connectCode(lab: Lab): void {
  const { code } = lab;
  const { root, player, scenarios, messages } = lab.figure;
  const bar = find(root, ".file-bar", HTMLElement);
  const form = find(root, ".file-form", HTMLFormElement);
  const field = find(form, "[type=text]", HTMLInputElement);
  let purpose: "add" | "rename" = "add";

  function showForm(isShown: boolean): void {
    const hadFocus = form.contains(document.activeElement);
    [bar.hidden, form.hidden] = [isShown, !isShown];
    if (hadFocus && !isShown) find(bar, `[data-action=${purpose}]`, HTMLElement).focus();
  }

  for (const action of ["add", "rename"] as const) {
    onAction(bar, action, () => {
      purpose = action;
      for (const part of form.querySelectorAll<HTMLElement>("[data-for]"))
        part.hidden = part.dataset.for !== action;
      showForm(true);
      field.value = action === "rename" ? code.path : "";
      field.focus();
      field.setSelectionRange(0, field.value.replace(/\.\w+$/, "").length);
    });
  }

  function add(): void {
    const { latest } = scenarios;
    const file = newFile(readPath(latest, field.value));
    const project = { ...latest, files: [...latest.files, file] };
    requireRoomFor(project);
    lab.change(project, { opens: file.path });
    code.editor?.focus(2);
  }

  function rename(): void {
    const { latest } = scenarios;
    const { path: old, text } = fileAt(latest, code.path) ?? { path: code.path, text: "" };
    const path = readPath(latest, field.value, old);
    code.rename(path);
    lab.change(withFile(latest, old, { path, text }));
  }

  function remove(): void {
    lab.change(withoutFile(scenarios.latest, code.path), { keepsEarlier: true });
  }

  const attempt = (act: () => void) => lab.whenPrepared(() => messages.attempt(act));
  onSubmit(form, () => attempt(purpose === "add" ? add : rename));
  find(form, "[data-action=remove]", HTMLElement).onclick = unlessRepeated(() => attempt(remove));
  find(form, "[data-action=close]", HTMLElement).onclick = unlessRepeated(() => showForm(false));
  form.addEventListener("keydown", ({ key }) => key === "Escape" && showForm(false));
  scenarios.onShow(() => showForm(false));

  player.onMove(() => {
    const { latest } = scenarios;
    const { files } = NEW_PROJECT.project;
    if (
      lab.status.state !== "no-main" ||
      latest.files.some((file) => fileNameOf(file) === "Main.java")
    )
      return;
    const addMain = () => lab.change(withFilesAdded(latest, files), { opens: files[0]?.path });
    lab.offer("Add a class that has one", "run", addMain);
  });

  onAction(bar, "edit", () => lab.whenPrepared(() => code.editor?.focus(code.litLine)));
  onAction(bar, "breakpoint", () => lab.whenPrepared(() => code.editor?.toggleBreakpoint()));
}

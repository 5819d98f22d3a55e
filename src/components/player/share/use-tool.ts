import type { FigureHost } from "../connection.ts";
import { project } from "./project.ts";
import { openShareDialog } from "./share-dialog.ts";

/** Acts on a press of one of the buttons under a figure. */
export async function useTool(element: FigureHost, tool: HTMLElement): Promise<void> {
  const connection = await element.wake();
  const frame = element.parentElement as HTMLElement;
  const { action } = tool.dataset;
  if (action === "share") await openShareDialog(frame, connection);
  else if (action === "project") project(frame, connection.figure);
  else if (action === "code") tool.ariaPressed = String(tool.ariaPressed === "false");
}

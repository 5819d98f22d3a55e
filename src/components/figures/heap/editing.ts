// The heavy parts of the scratchpad, fetched when the reader first edits.
export { java } from "@codemirror/lang-java";
export { Editor } from "../../player/code/editor.ts";
export { connectDisplay } from "./connect-display.ts";

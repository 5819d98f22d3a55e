// The editor, fetched when the reader first needs it.
export { java } from "@codemirror/lang-java";
export { Editor } from "../../../player/code/editor.ts";

import { checkBoolean, Stored } from "../../browser/storage.ts";

/** Whether the reader has strings and boxes shown as objects. */
export const stringsSetting = new Stored("java-lab.strings", 1, checkBoolean);

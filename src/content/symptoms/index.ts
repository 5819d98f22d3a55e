import { arrayIndexOutOfBounds } from "./array-index-out-of-bounds.ts";
import { classCast } from "./class-cast.ts";
import { concurrentModification } from "./concurrent-modification.ts";
import { containsSaysFalse } from "./contains-says-false.ts";
import { endlessLoop } from "./endless-loop.ts";
import { genericArrayCreation } from "./generic-array-creation.ts";
import { nullPointer } from "./null-pointer.ts";
import { outOfMemory } from "./out-of-memory.ts";
import { setNeverChanges } from "./set-never-changes.ts";

export const SYMPTOMS = [
  nullPointer,
  arrayIndexOutOfBounds,
  classCast,
  concurrentModification,
  outOfMemory,
  genericArrayCreation,
  endlessLoop,
  containsSaysFalse,
  setNeverChanges,
];

import type { Mark } from "../../../drawing/marks.ts";

export interface Drawn {
  marks: Mark[];
  height: number;
}

import type { Driver, Exports, Trial } from "./driver.ts";

/** How an exercise's driver works on the learner's Java. */
export interface JavaExercise<Operation> {
  /** The class that the learner writes. */
  className: string;
  /** The model classes that are compiled with it. */
  given: string[];
  driver: Driver<Operation>;
  /** The most instructions for one call, where the usual number is too few. */
  budget?: number;
  /** Gives the driver what it expects, where the Java starter has another shape. */
  adapt?(classes: Exports): Exports;
  /**
   * A failing trial as statements, which end with the one that is to blame. After a fault there is
   * no `reading`, and they go on to every call that the driver makes.
   */
  write?(trial: Trial<Operation>, reading?: string): string[];
}

/** An argument that reaches Java as `new String(text)`, so that `==` does not find it. */
export class CopiedString {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export const print = (expression: string) => `System.out.println(${expression});`;

/** The Java sources of the built-in classes. A file is read when a program first needs it. */
export interface Library {
  /** Every file, as `java/util/HashMap.java` or `SetOfInt.java`. */
  paths: string[];
  read(path: string): string;
}

// A singly linked list, as it is drawn.

/** What fits in a row on a phone. */
export const MOST_NODES = 6;

export type PointerName = "head" | "tail" | "node" | "previous" | "cursor";

/** A node's number, or null. */
export type Target = number | null;

export interface NodeName {
  id: number;
  item: number;
}

export interface ListModel {
  /** From left to right. */
  nodes: (NodeName & { next: Target; garbage?: true })[];
  /** The list's two fields, and the variables of the method that is running. */
  pointers: Partial<Record<PointerName, Target>>;
  length: number;
  /** The reference that the last step assigned: a pointer, or the `next` of a node. */
  assigned?: PointerName | number;
}

import type { JavaIterator } from "../../../engine/iterator.ts";
import { SetOfInt } from "../../../engine/sets/set-of-int.ts";
import { known } from "../problem.ts";
import type { ObjectId, Value } from "../steps.ts";
import { reference } from "../values.ts";

type Content = SetOfInt | JavaIterator<number>;

interface HeapObject {
  content: Content;
  /** How many variables, temporaries and iterators refer to it. */
  references: number;
  /** The set that an iterator walks. */
  keepsAlive: ObjectId | undefined;
}

/**
 * The objects of a run. Only iterators refer to other objects, and only to sets, so there are no
 * cycles: an object is unreachable exactly when its count of references is zero.
 */
export class Heap {
  nextId: ObjectId = 1;
  private readonly objects = new Map<ObjectId, HeapObject>();
  /** The objects that the running statement has made or let go of. */
  private suspects: ObjectId[] = [];

  add(content: Content, keepsAlive?: ObjectId): ObjectId {
    const id = this.nextId++;
    this.objects.set(id, { content, references: 0, keepsAlive });
    if (keepsAlive !== undefined) this.retain(reference(keepsAlive));
    this.suspects.push(id);
    return id;
  }

  contentOf(id: ObjectId): Content {
    return this.objectAt(id).content;
  }

  setAt(id: ObjectId): SetOfInt {
    const content = this.contentOf(id);
    if (!(content instanceof SetOfInt)) throw new TypeError("Expected a set.");
    return content;
  }

  iteratorAt(id: ObjectId): JavaIterator<number> {
    const content = this.contentOf(id);
    if (content instanceof SetOfInt) throw new TypeError("Expected an iterator.");
    return content;
  }

  retain(value: Value | undefined): void {
    if (value?.type === "reference") this.objectAt(value.id).references++;
  }

  release(value: Value | undefined): void {
    if (value?.type !== "reference") return;
    this.objectAt(value.id).references--;
    this.suspects.push(value.id);
  }

  isUnreachable(id: ObjectId): boolean {
    return this.objects.get(id)?.references === 0;
  }

  /** Removes what the running statement left unreachable, and names it in order of age. */
  collect(): ObjectId[] {
    const garbage: ObjectId[] = [];
    for (let id = this.suspects.pop(); id !== undefined; id = this.suspects.pop()) {
      if (!this.isUnreachable(id)) continue;
      const { keepsAlive } = this.objectAt(id);
      if (keepsAlive !== undefined) this.release(reference(keepsAlive));
      this.objects.delete(id);
      garbage.push(id);
    }
    return garbage.sort((a, b) => a - b);
  }

  /**
   * Puts the running statement's garbage by for the length of a call, so that it is announced with
   * that statement and not inside the method. Returns the function that resumes the statement.
   */
  suspend(): () => void {
    const waiting = this.suspects;
    this.suspects = [];
    return () => {
      waiting.push(...this.suspects);
      this.suspects = waiting;
    };
  }

  private objectAt(id: ObjectId): HeapObject {
    return known(this.objects.get(id));
  }
}

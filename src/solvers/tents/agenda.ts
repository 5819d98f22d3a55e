interface Queued {
  /** The place of its latest entry in an agenda. */
  queuedAt: number;
}

/**
 * Things that have changed and deserve another look. Each rule reads the list at its own pace,
 * so a deduction costs time for what it changed and not for the whole board.
 */
export class Agenda<Subject extends Queued> {
  private readonly entries: Subject[] = [];
  private readonly readers: { next: number }[] = [];

  add(subject: Subject): void {
    subject.queuedAt = this.entries.length;
    this.entries.push(subject);
  }

  clear(): void {
    this.entries.length = 0;
    for (const reader of this.readers) reader.next = 0;
  }

  /** Gives a function that shows `look` each unread entry, until it finds something. */
  watch<Found>(look: (subject: Subject) => Found | undefined): () => Found | undefined {
    const reader = { next: 0 };
    this.readers.push(reader);
    return () => {
      while (reader.next < this.entries.length) {
        const place = reader.next++;
        const subject = this.entries[place];
        // A subject that is listed again further on can wait until then.
        const found = subject?.queuedAt === place ? look(subject) : undefined;
        if (found) return found;
      }
      return undefined;
    };
  }
}

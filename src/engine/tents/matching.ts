export interface Matching<Left, Right> {
  /** Each matched right-hand item with its partner. */
  partners: Map<Right, Left>;
  /** Groups of left-hand items that have too few options between them. */
  crowds: Left[][];
}

/**
 * Gives as many items as possible an option of their own. When all of an item's options are
 * taken, a breadth-first search looks for a chain of holders who can each shift to another.
 */
export function match<Left, Right>(
  items: Iterable<Left>,
  optionsOf: (item: Left) => readonly Right[],
): Matching<Left, Right> {
  const partners = new Map<Right, Left>();
  const held = new Map<Left, Right>();
  const crowds: Left[][] = [];
  // What a failed search reached is full for good, so later searches skip it.
  const crowdOf = new Map<Right, Left[]>();

  function shiftAlong(free: Right, reachedFrom: Map<Right, Left>): void {
    let option: Right | undefined = free;
    while (option !== undefined) {
      const taker = reachedFrom.get(option) as Left;
      const givenUp = held.get(taker);
      partners.set(option, taker);
      held.set(taker, option);
      option = givenUp;
    }
  }

  function place(item: Left): void {
    const reachedFrom = new Map<Right, Left>();
    const queue = [item];
    let blocker: Left[] | undefined;
    for (const seeker of queue) {
      for (const option of optionsOf(seeker)) {
        blocker ??= crowdOf.get(option);
        if (reachedFrom.has(option) || crowdOf.has(option)) continue;
        reachedFrom.set(option, seeker);
        const holder = partners.get(option);
        if (holder === undefined) {
          shiftAlong(option, reachedFrom);
          return;
        }
        queue.push(holder);
      }
    }
    const crowd = blocker ?? [];
    if (!blocker) crowds.push(crowd);
    for (const seeker of queue) crowd.push(seeker);
    for (const option of reachedFrom.keys()) crowdOf.set(option, crowd);
  }

  for (const item of items) place(item);
  return { partners, crowds };
}

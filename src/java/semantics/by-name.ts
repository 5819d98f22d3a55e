const indexes = new WeakMap<object, Map<string, unknown[]>>();

/** The members of this name. The list is indexed once, so that a large class is no slower to search. */
export function named<Member extends { name: string }>(members: Member[], name: string): Member[] {
  let index = indexes.get(members) as Map<string, Member[]> | undefined;
  if (!index) {
    index = new Map();
    for (const member of members)
      index.set(member.name, [...(index.get(member.name) ?? []), member]);
    indexes.set(members, index);
  }
  return index.get(name) ?? [];
}

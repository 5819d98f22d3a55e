export interface ListNode<T> {
  readonly item: T;
  next: Link<T>;
}

export type Link<T> = ListNode<T> | null;

package java.util;

/** A view of a set that refuses every change. */
class UnmodifiableSet<E> extends UnmodifiableCollection<E> implements Set<E> {
    UnmodifiableSet(Set<? extends E> set) {
        super(set);
    }

    public boolean equals(Object other) { return other == this || collection.equals(other); }
    public int hashCode() { return collection.hashCode(); }

    static class Sorted<E> extends UnmodifiableSet<E> implements SortedSet<E> {
        Sorted(SortedSet<E> set) { super(set); }
        private SortedSet<E> set() { return (SortedSet<E>) collection; }
        public Comparator<? super E> comparator() { return set().comparator(); }
        public E first() { return set().first(); }
        public E last() { return set().last(); }
        public SortedSet<E> subSet(E from, E to) { return new Sorted<E>(set().subSet(from, to)); }
        public SortedSet<E> headSet(E to) { return new Sorted<E>(set().headSet(to)); }
        public SortedSet<E> tailSet(E from) { return new Sorted<E>(set().tailSet(from)); }
    }
}

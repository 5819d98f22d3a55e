package java.util;

/** A sorted set that can find the element nearest to a given one. */
public interface NavigableSet<E> extends SortedSet<E> {
    E lower(E element);
    E floor(E element);
    E ceiling(E element);
    E higher(E element);
    E pollFirst();
    E pollLast();
    Iterator<E> descendingIterator();
    NavigableSet<E> descendingSet();
    NavigableSet<E> subSet(E from, boolean includesFrom, E to, boolean includesTo);
    NavigableSet<E> headSet(E to, boolean inclusive);
    NavigableSet<E> tailSet(E from, boolean inclusive);
}

package java.util;

import java.util.function.UnaryOperator;

/** A collection in which each element has an index, from 0. */
public interface List<E> extends Collection<E> {
    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    boolean addAll(int index, Collection<? extends E> other);
    E remove(int index);
    int indexOf(Object element);
    int lastIndexOf(Object element);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        ListIterator<E> iterator = listIterator();
        while (iterator.hasNext()) iterator.set(operator.apply(iterator.next()));
    }

    default void sort(Comparator<? super E> comparator) {
        Object[] sorted = toArray();
        MergeSort.sort(sorted, 0, sorted.length, comparator);
        ListIterator<E> iterator = listIterator();
        for (Object element : sorted) {
            iterator.next();
            iterator.set((E) element);
        }
    }

    static <E> List<E> copyOf(Collection<? extends E> other) {
        return other instanceof ImmutableList ? (List<E>) other : ImmutableList.of(other.toArray());
    }

    static <E> List<E> of(E... elements) { return ImmutableList.of(elements); }
    static <E> List<E> of() { return ImmutableList.of(); }
    static <E> List<E> of(E a) { return ImmutableList.of(a); }
    static <E> List<E> of(E a, E b) { return ImmutableList.of(a, b); }
    static <E> List<E> of(E a, E b, E c) { return ImmutableList.of(a, b, c); }
    static <E> List<E> of(E a, E b, E c, E d) { return ImmutableList.of(a, b, c, d); }
    static <E> List<E> of(E a, E b, E c, E d, E e) { return ImmutableList.of(a, b, c, d, e); }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f) {
        return ImmutableList.of(a, b, c, d, e, f);
    }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g) {
        return ImmutableList.of(a, b, c, d, e, f, g);
    }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h) {
        return ImmutableList.of(a, b, c, d, e, f, g, h);
    }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
        return ImmutableList.of(a, b, c, d, e, f, g, h, i);
    }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
        return ImmutableList.of(a, b, c, d, e, f, g, h, i, j);
    }
}

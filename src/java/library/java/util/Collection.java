package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;

/** A group of elements. */
public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object element);
    boolean containsAll(Collection<?> other);
    Iterator<E> iterator();
    Object[] toArray();
    <T> T[] toArray(T[] array);
    boolean add(E element);
    boolean addAll(Collection<? extends E> other);
    boolean remove(Object element);
    boolean removeAll(Collection<?> other);
    boolean retainAll(Collection<?> other);
    void clear();

    default <T> T[] toArray(IntFunction<T[]> generator) {
        return toArray(generator.apply(0));
    }

    default boolean removeIf(Predicate<? super E> filter) {
        Objects.requireNonNull(filter);
        boolean changed = false;
        for (Iterator<E> iterator = iterator(); iterator.hasNext(); ) {
            if (filter.test(iterator.next())) {
                iterator.remove();
                changed = true;
            }
        }
        return changed;
    }
}

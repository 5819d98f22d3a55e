package java.util;

import java.util.function.Predicate;

/** Everything that a collection can do once it has iterator() and size(). */
public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object element) {
        for (E each : this) {
            if (element == null ? each == null : element.equals(each)) return true;
        }
        return false;
    }

    public boolean containsAll(Collection<?> other) {
        for (Object element : other) {
            if (!contains(element)) return false;
        }
        return true;
    }

    public Object[] toArray() {
        Object[] array = new Object[size()];
        int count = 0;
        for (E element : this) {
            if (count == array.length) array = Arrays.copyOf(array, 2 * count + 1);
            array[count++] = element;
        }
        return count == array.length ? array : Arrays.copyOf(array, count);
    }

    public <T> T[] toArray(T[] array) {
        Object[] elements = toArray();
        if (array.length < elements.length) array = Arrays.copyOf(array, elements.length);
        System.arraycopy(elements, 0, array, 0, elements.length);
        if (array.length > elements.length) array[elements.length] = null;
        return array;
    }

    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    public boolean addAll(Collection<? extends E> other) {
        boolean changed = false;
        for (E element : other) changed |= add(element);
        return changed;
    }

    public boolean remove(Object element) {
        return removeFirstMatch(iterator(), element);
    }

    static boolean removeFirstMatch(Iterator<?> iterator, Object element) {
        while (iterator.hasNext()) {
            Object each = iterator.next();
            if (element == null ? each == null : element.equals(each)) {
                iterator.remove();
                return true;
            }
        }
        return false;
    }

    public boolean removeAll(Collection<?> other) {
        Objects.requireNonNull(other);
        return removeWhere(element -> other.contains(element));
    }

    public boolean retainAll(Collection<?> other) {
        Objects.requireNonNull(other);
        return removeWhere(element -> !other.contains(element));
    }

    /** A collection that is kept in an array overrides this, to close all the gaps in one pass. */
    boolean removeWhere(Predicate<? super E> filter) {
        return Collection.super.removeIf(filter);
    }

    /** The elements that the filter does not pick, in order. */
    final Object[] elementsFailing(Predicate<? super E> filter) {
        Objects.requireNonNull(filter);
        Object[] kept = toArray();
        int count = 0;
        for (Object element : kept) {
            if (!filter.test((E) element)) kept[count++] = element;
        }
        return Arrays.copyOf(kept, count);
    }

    public void clear() {
        for (Iterator<E> iterator = iterator(); iterator.hasNext(); iterator.remove()) {
            iterator.next();
        }
    }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (E element : this) {
            text.append(separator).append(element == this ? "(this Collection)" : element);
            separator = ", ";
        }
        return text.append(']').toString();
    }
}

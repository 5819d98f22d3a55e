package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** What ArrayList and Vector share: the elements fill the start of an array, with room to spare. */
abstract class ArrayBackedList<E> extends AbstractList<E>
        implements RandomAccess, Cloneable, Serializable {
    Object[] elements;
    int size;

    ArrayBackedList(Object[] elements, int size) {
        this.elements = elements;
        this.size = size;
    }

    static Object[] emptyArray(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        return new Object[capacity];
    }

    /** The length of the array that replaces a full one. */
    abstract int nextCapacity();

    private void grow(int needed) {
        resize(Math.max(needed, nextCapacity()));
    }

    private void resize(int capacity) {
        Object[] old = elements;
        elements = new Object[capacity];
        System.arraycopy(old, 0, elements, 0, size);
    }

    public void ensureCapacity(int capacity) {
        if (capacity <= elements.length) return;
        modCount++;
        grow(capacity);
    }

    public void trimToSize() {
        modCount++;
        resize(size);
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public int indexOf(Object element) { return search(element, 0, 1); }
    public int lastIndexOf(Object element) { return search(element, size - 1, -1); }

    final int search(Object element, int start, int step) {
        for (int i = start; i != -1 && i < size; i += step) {
            if (element == null ? elements[i] == null : element.equals(elements[i])) return i;
        }
        return -1;
    }

    public Object[] toArray() {
        Object[] array = new Object[size];
        System.arraycopy(elements, 0, array, 0, size);
        return array;
    }

    public boolean add(E element) {
        modCount++;
        if (size == elements.length) grow(size + 1);
        elements[size++] = element;
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        return insertAll(size, other.toArray());
    }

    final boolean insertAll(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, elements, index, added.length);
        return added.length > 0;
    }

    final void openGap(int index, int width) {
        modCount++;
        if (size + width > elements.length) grow(size + width);
        System.arraycopy(elements, index, elements, index + width, size - index);
        size += width;
    }

    final void closeGap(int from, int to) {
        modCount++;
        if (to < size) System.arraycopy(elements, to, elements, from, size - to);
        for (int i = from; i < to; i++) elements[--size] = null;
    }

    public boolean remove(Object element) {
        int index = search(element, 0, 1);
        if (index >= 0) closeGap(index, index + 1);
        return index >= 0;
    }

    protected void removeRange(int from, int to) {
        if (from > to) {
            throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
        }
        closeGap(from, to);
    }

    public void clear() {
        closeGap(0, size);
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return removeWhere(filter);
    }

    boolean removeWhere(Predicate<? super E> filter) {
        int expected = modCount;
        Object[] kept = elementsFailing(filter);
        checkModCount(expected);
        if (kept.length == size) return false;
        System.arraycopy(kept, 0, elements, 0, kept.length);
        closeGap(kept.length, size);
        return true;
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (int i = 0; i < size && modCount == expected; i++) action.accept((E) elements[i]);
        checkModCount(expected);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        int expected = modCount;
        for (int i = 0; i < size && modCount == expected; i++) {
            elements[i] = operator.apply((E) elements[i]);
        }
        checkModCount(expected);
        modCount++;
    }

    public void sort(Comparator<? super E> comparator) {
        int expected = modCount;
        MergeSort.sort(elements, 0, size, comparator);
        checkModCount(expected);
        modCount++;
    }

    public Object clone() {
        try {
            ArrayBackedList<E> copy = (ArrayBackedList<E>) super.clone();
            copy.resize(size);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    public Iterator<E> iterator() {
        return new ArrayIterator();
    }

    private class ArrayIterator implements Iterator<E> {
        private int cursor;
        private boolean canRemove;
        private int expectedModCount = modCount;

        public boolean hasNext() {
            return cursor != size;
        }

        public E next() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (cursor >= size) throw new NoSuchElementException();
            canRemove = true;
            return (E) elements[cursor++];
        }

        public void remove() {
            if (!canRemove) throw new IllegalStateException();
            checkModCount(expectedModCount);
            ArrayBackedList.this.remove(--cursor);
            canRemove = false;
            expectedModCount = modCount;
        }
    }
}

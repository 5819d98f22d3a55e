package java.util;

/** A list kept in an array. When the array is full, one that is half as long again replaces it. */
public class ArrayList<E> extends ArrayBackedList<E> implements List<E> {
    private static final int FIRST_CAPACITY = 10;
    /** A new list shares this array until it gets an element. */
    private static final Object[] NO_ELEMENTS = {};

    public ArrayList() {
        super(NO_ELEMENTS, 0);
    }

    public ArrayList(int capacity) {
        super(emptyArray(capacity), 0);
    }

    public ArrayList(Collection<? extends E> other) {
        super(new Object[0], 0);
        insertAll(0, other.toArray());
    }

    int nextCapacity() {
        return elements == NO_ELEMENTS ? FIRST_CAPACITY : elements.length + elements.length / 2;
    }

    public E get(int index) {
        if (index < 0 || index >= size) throw noElementAt(index);
        return (E) elements[index];
    }

    public E set(int index, E element) {
        if (index < 0 || index >= size) throw noElementAt(index);
        E old = (E) elements[index];
        elements[index] = element;
        return old;
    }

    public void add(int index, E element) {
        checkPosition(index, size);
        openGap(index, 1);
        elements[index] = element;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        checkPosition(index, size);
        return insertAll(index, other.toArray());
    }

    public E remove(int index) {
        if (index < 0 || index >= size) throw noElementAt(index);
        E old = (E) elements[index];
        closeGap(index, index + 1);
        return old;
    }

    public List<E> subList(int from, int to) {
        return new SubList<E>(this, from, to);
    }

    private IndexOutOfBoundsException noElementAt(int index) {
        return new IndexOutOfBoundsException(
                "Index " + index + " out of bounds for length " + size);
    }

    private static class SubList<E> extends java.util.SubList<E> implements RandomAccess {
        SubList(ArrayList<E> list, int from, int to) {
            super(list, from, to);
        }
    }
}

package java.util;

/** The older form of ArrayList. Its array doubles, unless it was given a fixed increment. */
public class Vector<E> extends ArrayBackedList<E> implements List<E> {
    protected int capacityIncrement;

    public Vector() {
        this(10);
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector(int capacity, int capacityIncrement) {
        super(emptyArray(capacity), 0);
        this.capacityIncrement = capacityIncrement;
    }

    public Vector(Collection<? extends E> other) {
        this(0);
        insertAll(0, other.toArray());
    }

    int nextCapacity() {
        return elements.length + (capacityIncrement > 0 ? capacityIncrement : elements.length);
    }

    public int capacity() {
        return elements.length;
    }

    public void setSize(int newSize) {
        if (newSize < 0) throw new ArrayIndexOutOfBoundsException(newSize);
        if (newSize > size) openGap(size, newSize - size);
        else closeGap(newSize, size);
    }

    public E get(int index) {
        if (index >= size) throw new ArrayIndexOutOfBoundsException(index);
        return (E) elements[index];
    }

    public E set(int index, E element) {
        E old = get(index);
        elements[index] = element;
        return old;
    }

    public void add(int index, E element) {
        insertElementAt(element, index);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        if (index < 0 || index > size) throw new ArrayIndexOutOfBoundsException(index);
        return insertAll(index, other.toArray());
    }

    public E remove(int index) {
        E old = get(index);
        closeGap(index, index + 1);
        return old;
    }

    public int indexOf(Object element, int start) {
        if (start < 0) throw new ArrayIndexOutOfBoundsException(start);
        return search(element, start, 1);
    }

    public int lastIndexOf(Object element, int start) {
        if (start >= size) throw new IndexOutOfBoundsException(start + " >= " + size);
        return search(element, Math.max(start, -1), -1);
    }

    public E elementAt(int index) {
        checkBelowSize(index);
        return (E) elements[index];
    }

    public E firstElement() {
        if (size == 0) throw new NoSuchElementException();
        return (E) elements[0];
    }

    public E lastElement() {
        if (size == 0) throw new NoSuchElementException();
        return (E) elements[size - 1];
    }

    public void setElementAt(E element, int index) {
        checkBelowSize(index);
        elements[index] = element;
    }

    public void insertElementAt(E element, int index) {
        if (index > size) throw new ArrayIndexOutOfBoundsException(index + " > " + size);
        openGap(index, 1);
        elements[index] = element;
    }

    public void removeElementAt(int index) {
        checkBelowSize(index);
        if (index < 0) throw new ArrayIndexOutOfBoundsException(index);
        closeGap(index, index + 1);
    }

    public boolean remove(Object element) {
        return removeElement(element);
    }

    public boolean removeElement(Object element) {
        modCount++;
        return super.remove(element);
    }

    public void addElement(E element) { super.add(element); }
    public void removeAllElements() { super.clear(); }
    public void copyInto(Object[] array) { System.arraycopy(elements, 0, array, 0, size); }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int cursor;

            public boolean hasMoreElements() {
                return cursor < size;
            }

            public E nextElement() {
                if (cursor >= size) throw new NoSuchElementException("Vector Enumeration");
                return (E) elements[cursor++];
            }
        };
    }

    private void checkBelowSize(int index) {
        if (index >= size) throw new ArrayIndexOutOfBoundsException(index + " >= " + size);
    }
}

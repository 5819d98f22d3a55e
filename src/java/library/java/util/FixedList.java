package java.util;

import java.io.Serializable;

/** A list that is all of one array. Its size cannot change. */
class FixedList<E> extends AbstractList<E> implements RandomAccess, Serializable {
    final Object[] elements;

    FixedList(Object[] elements) {
        this.elements = Objects.requireNonNull(elements);
    }

    public int size() { return elements.length; }
    public E get(int index) { return (E) elements[index]; }
    public Iterator<E> iterator() { return new ArrayIterator<E>(elements); }

    static class ArrayIterator<E> implements Iterator<E> {
        private final Object[] elements;
        private int cursor;

        ArrayIterator(Object[] elements) {
            this.elements = elements;
        }

        public boolean hasNext() {
            return cursor < elements.length;
        }

        public E next() {
            if (cursor == elements.length) throw new NoSuchElementException();
            return (E) elements[cursor++];
        }
    }
}

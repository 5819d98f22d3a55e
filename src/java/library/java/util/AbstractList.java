package java.util;

/** Everything that a list can do once it has get() and size(). */
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    /** Counts the changes of size, so that an iterator can tell when it is out of date. */
    protected int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        checkPosition(index, size());
        int next = index;
        for (E element : other) add(next++, element);
        return next > index;
    }

    public int indexOf(Object element) {
        for (ListIterator<E> iterator = listIterator(); iterator.hasNext(); ) {
            if (matches(element, iterator.next())) return iterator.previousIndex();
        }
        return -1;
    }

    public int lastIndexOf(Object element) {
        for (ListIterator<E> iterator = listIterator(size()); iterator.hasPrevious(); ) {
            if (matches(element, iterator.previous())) return iterator.nextIndex();
        }
        return -1;
    }

    public void clear() {
        removeRange(0, size());
    }

    protected void removeRange(int from, int to) {
        ListIterator<E> iterator = listIterator(from);
        for (int i = from; i < to; i++) {
            iterator.next();
            iterator.remove();
        }
    }

    public Iterator<E> iterator() {
        return new IndexIterator(0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        checkPosition(index, size());
        return new IndexIterator(index);
    }

    public List<E> subList(int from, int to) {
        return new SubList<E>(this, from, to);
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List<?> list)) return false;
        Iterator<E> mine = iterator();
        Iterator<?> theirs = list.iterator();
        while (mine.hasNext() && theirs.hasNext()) {
            if (!Objects.equals(mine.next(), theirs.next())) return false;
        }
        return !mine.hasNext() && !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E element : this) hash = 31 * hash + (element == null ? 0 : element.hashCode());
        return hash;
    }

    static boolean matches(Object wanted, Object element) {
        return wanted == null ? element == null : wanted.equals(element);
    }

    /** A position is a gap between elements, so it may be as large as the size. */
    static void checkPosition(int index, int size) {
        if (index < 0 || index > size) throw outOfBounds(index, size);
    }

    static IndexOutOfBoundsException outOfBounds(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    final void checkModCount(int expected) {
        if (modCount != expected) throw new ConcurrentModificationException();
    }

    private class IndexIterator implements ListIterator<E> {
        private int cursor;
        private int lastIndex = -1;
        private int expectedModCount = modCount;

        IndexIterator(int cursor) {
            this.cursor = cursor;
        }

        public boolean hasNext() { return cursor != size(); }
        public boolean hasPrevious() { return cursor != 0; }
        public int nextIndex() { return cursor; }
        public int previousIndex() { return cursor - 1; }

        public E next() {
            E element = visit(cursor);
            cursor++;
            return element;
        }

        public E previous() {
            E element = visit(cursor - 1);
            cursor--;
            return element;
        }

        private E visit(int index) {
            checkModCount(expectedModCount);
            if (index < 0 || index >= size()) throw new NoSuchElementException();
            lastIndex = index;
            return get(index);
        }

        public void set(E element) {
            if (lastIndex < 0) throw new IllegalStateException();
            checkModCount(expectedModCount);
            AbstractList.this.set(lastIndex, element);
            expectedModCount = modCount;
        }

        public void remove() {
            if (lastIndex < 0) throw new IllegalStateException();
            checkModCount(expectedModCount);
            AbstractList.this.remove(lastIndex);
            resumeAt(lastIndex);
        }

        public void add(E element) {
            checkModCount(expectedModCount);
            AbstractList.this.add(cursor, element);
            resumeAt(cursor + 1);
        }

        private void resumeAt(int index) {
            cursor = index;
            lastIndex = -1;
            expectedModCount = modCount;
        }
    }
}

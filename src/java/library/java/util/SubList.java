package java.util;

/** A live view of part of a list. It is out of date once the list changes size by another route. */
class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> list;
    /** The view that this one was taken from, if any. */
    private final SubList<E> parent;
    private final int offset;
    private int size;

    SubList(AbstractList<E> source, int from, int to) {
        parent = source instanceof SubList ? (SubList<E>) source : null;
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > (parent == null ? source.size() : parent.size)) {
            throw new IndexOutOfBoundsException("toIndex = " + to);
        }
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
        list = parent == null ? source : parent.list;
        offset = parent == null ? from : parent.offset + from;
        size = to - from;
        modCount = source.modCount;
    }

    /** The whole list, provided that this view is not out of date. */
    private AbstractList<E> list() {
        list.checkModCount(modCount);
        return list;
    }

    private void grewBy(int count) {
        size += count;
        modCount = list.modCount;
        if (parent != null) parent.grewBy(count);
    }

    public int size() {
        list.checkModCount(modCount);
        return size;
    }

    public E get(int index) {
        Objects.checkIndex(index, size);
        return list().get(offset + index);
    }

    public E set(int index, E element) {
        Objects.checkIndex(index, size);
        return list().set(offset + index, element);
    }

    public void add(int index, E element) {
        checkPosition(index, size);
        list().add(offset + index, element);
        grewBy(1);
    }

    public boolean addAll(Collection<? extends E> other) {
        return addAll(size, other);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        checkPosition(index, size);
        int count = other.size();
        if (count == 0) return false;
        list().addAll(offset + index, other);
        grewBy(count);
        return true;
    }

    public E remove(int index) {
        Objects.checkIndex(index, size);
        E old = list().remove(offset + index);
        grewBy(-1);
        return old;
    }

    protected void removeRange(int from, int to) {
        list().removeRange(offset + from, offset + to);
        grewBy(from - to);
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        checkPosition(index, size());
        ListIterator<E> whole = list.listIterator(offset + index);
        return new ListIterator<E>() {
            public boolean hasNext() { return nextIndex() < size; }
            public boolean hasPrevious() { return nextIndex() > 0; }
            public int nextIndex() { return whole.nextIndex() - offset; }
            public int previousIndex() { return nextIndex() - 1; }
            public void set(E element) { whole.set(element); }

            public E next() {
                if (!hasNext()) throw new NoSuchElementException();
                return whole.next();
            }

            public E previous() {
                if (!hasPrevious()) throw new NoSuchElementException();
                return whole.previous();
            }

            public void remove() {
                whole.remove();
                grewBy(-1);
            }

            public void add(E element) {
                whole.add(element);
                grewBy(1);
            }
        };
    }
}

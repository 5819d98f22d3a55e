package java.util;

import java.util.function.UnaryOperator;

/** A view of a list that refuses every change. */
class UnmodifiableList<E> extends UnmodifiableCollection<E> implements List<E> {
    UnmodifiableList(List<? extends E> list) {
        super(list);
    }

    private List<E> list() {
        return (List<E>) collection;
    }

    public E get(int index) { return list().get(index); }
    public int indexOf(Object element) { return list().indexOf(element); }
    public int lastIndexOf(Object element) { return list().lastIndexOf(element); }

    public List<E> subList(int from, int to) {
        return new UnmodifiableList<E>(list().subList(from, to));
    }

    public ListIterator<E> listIterator() { return listIterator(0); }
    public ListIterator<E> listIterator(int index) { return readOnly(list().listIterator(index)); }
    public boolean equals(Object other) { return other == this || collection.equals(other); }
    public int hashCode() { return collection.hashCode(); }

    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }

    public boolean addAll(int index, Collection<? extends E> other) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) { throw new UnsupportedOperationException(); }
    public void replaceAll(UnaryOperator<E> operator) { throw new UnsupportedOperationException(); }

    public void sort(Comparator<? super E> comparator) {
        throw new UnsupportedOperationException();
    }

    static <E> ListIterator<E> readOnly(ListIterator<E> iterator) {
        return new ListIterator<E>() {
            public boolean hasNext() { return iterator.hasNext(); }
            public boolean hasPrevious() { return iterator.hasPrevious(); }
            public E next() { return iterator.next(); }
            public E previous() { return iterator.previous(); }
            public int nextIndex() { return iterator.nextIndex(); }
            public int previousIndex() { return iterator.previousIndex(); }
            public void add(E element) { throw new UnsupportedOperationException(); }
            public void set(E element) { throw new UnsupportedOperationException(); }
            public void remove() { throw new UnsupportedOperationException(); }
        };
    }
}

package java.util;

/** Everything that a list can do once it has listIterator() and size(). */
public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    protected AbstractSequentialList() {}

    public abstract ListIterator<E> listIterator(int index);

    public Iterator<E> iterator() {
        return listIterator();
    }

    public E get(int index) {
        return iteratorBefore(index).next();
    }

    public E set(int index, E element) {
        ListIterator<E> iterator = iteratorBefore(index);
        E old = iterator.next();
        iterator.set(element);
        return old;
    }

    public void add(int index, E element) {
        listIterator(index).add(element);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        ListIterator<E> iterator = listIterator(index);
        Object[] added = other.toArray();
        for (Object element : added) iterator.add((E) element);
        return added.length > 0;
    }

    public E remove(int index) {
        ListIterator<E> iterator = iteratorBefore(index);
        E old = iterator.next();
        iterator.remove();
        return old;
    }

    private ListIterator<E> iteratorBefore(int index) {
        ListIterator<E> iterator = listIterator(index);
        if (!iterator.hasNext()) throw new IndexOutOfBoundsException("Index: " + index);
        return iterator;
    }
}

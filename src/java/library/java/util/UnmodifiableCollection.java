package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A view that refuses every change. Changes to the collection behind it still show through. */
class UnmodifiableCollection<E> extends AbstractCollection<E> implements Serializable {
    final Collection<E> collection;

    UnmodifiableCollection(Collection<? extends E> collection) {
        this.collection = (Collection<E>) Objects.requireNonNull(collection);
    }

    public int size() { return collection.size(); }
    public boolean contains(Object element) { return collection.contains(element); }
    public String toString() { return collection.toString(); }

    public Iterator<E> iterator() {
        Iterator<E> iterator = collection.iterator();
        return new Iterator<E>() {
            public boolean hasNext() { return iterator.hasNext(); }
            public E next() { return guard(iterator.next()); }
            public void remove() { throw new UnsupportedOperationException(); }
        };
    }

    /** A map's entries must be made unmodifiable too. */
    E guard(E element) {
        return element;
    }

    public boolean addAll(Collection<? extends E> other) {
        throw new UnsupportedOperationException();
    }

    public boolean remove(Object element) { throw new UnsupportedOperationException(); }
    public boolean removeAll(Collection<?> other) { throw new UnsupportedOperationException(); }
    public boolean retainAll(Collection<?> other) { throw new UnsupportedOperationException(); }

    public boolean removeIf(Predicate<? super E> filter) {
        throw new UnsupportedOperationException();
    }

    public void clear() { throw new UnsupportedOperationException(); }
}

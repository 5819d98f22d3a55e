package java.util;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** What List.of gives. It holds no nulls, and refuses even a change that would do nothing. */
final class ImmutableList<E> extends FixedList<E> {
    private ImmutableList(Object[] elements) {
        super(elements);
    }

    static <E> List<E> of(Object... elements) {
        Object[] copy = new Object[elements.length];
        for (int i = 0; i < copy.length; i++) copy[i] = Objects.requireNonNull(elements[i]);
        return new ImmutableList<E>(copy);
    }

    public E get(int index) {
        // The JDK has another class for one or two elements, with its own exception.
        boolean isShort = elements.length == 1 || elements.length == 2;
        if (isShort && (index < 0 || index >= elements.length)) {
            throw new IndexOutOfBoundsException("Index: " + index + " Size: " + elements.length);
        }
        return (E) elements[index];
    }

    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public int indexOf(Object element) { return super.indexOf(Objects.requireNonNull(element)); }

    public int lastIndexOf(Object element) {
        return super.lastIndexOf(Objects.requireNonNull(element));
    }

    public List<E> subList(int from, int to) { return of(super.subList(from, to).toArray()); }

    public boolean addAll(Collection<? extends E> other) {
        throw new UnsupportedOperationException();
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        throw new UnsupportedOperationException();
    }

    public boolean remove(Object element) { throw new UnsupportedOperationException(); }
    public boolean removeAll(Collection<?> other) { throw new UnsupportedOperationException(); }
    public boolean retainAll(Collection<?> other) { throw new UnsupportedOperationException(); }

    public boolean removeIf(Predicate<? super E> filter) {
        throw new UnsupportedOperationException();
    }

    public void replaceAll(UnaryOperator<E> operator) { throw new UnsupportedOperationException(); }

    public void sort(Comparator<? super E> comparator) {
        throw new UnsupportedOperationException();
    }

    public void clear() { throw new UnsupportedOperationException(); }
    public Iterator<E> iterator() { return listIterator(); }

    public ListIterator<E> listIterator(int index) {
        return UnmodifiableList.readOnly(super.listIterator(index));
    }
}

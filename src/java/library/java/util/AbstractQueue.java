package java.util;

/** The queue methods that throw, built on those that do not. */
public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E element) {
        if (!offer(element)) throw new IllegalStateException("Queue full");
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        if (Objects.requireNonNull(other) == this) throw new IllegalArgumentException();
        return super.addAll(other);
    }

    public E remove() {
        return present(poll());
    }

    public E element() {
        return present(peek());
    }

    public void clear() {
        while (poll() != null) {}
    }

    static <E> E present(E element) {
        if (element == null) throw new NoSuchElementException();
        return element;
    }
}

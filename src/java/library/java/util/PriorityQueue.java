package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A binary heap: the element at i comes no later than its children, at 2i + 1 and 2i + 2. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private static final int DEFAULT_CAPACITY = 11;

    private Object[] elements;
    private int size;
    private Comparator<? super E> comparator;
    private int modCount;

    public PriorityQueue() { this(DEFAULT_CAPACITY, null); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> comparator) { this(DEFAULT_CAPACITY, comparator); }

    public PriorityQueue(PriorityQueue<? extends E> other) {
        this((Collection<? extends E>) other);
    }

    public PriorityQueue(SortedSet<? extends E> other) { this((Collection<? extends E>) other); }

    public PriorityQueue(int capacity, Comparator<? super E> comparator) {
        if (capacity < 1) throw new IllegalArgumentException();
        elements = new Object[capacity];
        this.comparator = comparator;
    }

    public PriorityQueue(Collection<? extends E> other) {
        if (other instanceof SortedSet) comparator = ((SortedSet<E>) other).comparator();
        if (other instanceof PriorityQueue) comparator = ((PriorityQueue<E>) other).comparator;
        elements = new Object[Math.max(other.size(), 1)];
        for (E element : other) elements[size++] = Objects.requireNonNull(element);
        if (!(other instanceof SortedSet || other instanceof PriorityQueue)) heapify();
    }

    private int compare(Object a, Object b) {
        return comparator == null
                ? ((Comparable<Object>) a).compareTo(b)
                : comparator.compare((E) a, (E) b);
    }

    /** Fills the hole at the index, moving parents down until the element fits. */
    private void siftUp(int index, Object element) {
        while (index > 0) {
            int parent = (index - 1) >> 1;
            if (compare(element, elements[parent]) >= 0) break;
            elements[index] = elements[parent];
            index = parent;
        }
        elements[index] = element;
    }

    /** Fills the hole at the index, moving the smaller child up until the element fits. */
    private void siftDown(int index, Object element) {
        for (int child = 2 * index + 1; child < size; child = 2 * index + 1) {
            if (child + 1 < size && compare(elements[child], elements[child + 1]) > 0) child++;
            if (compare(element, elements[child]) <= 0) break;
            elements[index] = elements[child];
            index = child;
        }
        elements[index] = element;
    }

    private void heapify() {
        for (int i = size / 2 - 1; i >= 0; i--) siftDown(i, elements[i]);
    }

    /** The last element fills the hole. It is returned if it ends up before the index. */
    private Object removeAt(int index) {
        modCount++;
        Object moved = elements[--size];
        elements[size] = null;
        if (index == size) return null;
        siftDown(index, moved);
        if (elements[index] != moved) return null;
        siftUp(index, moved);
        return elements[index] == moved ? null : moved;
    }

    public int size() { return size; }
    public Comparator<? super E> comparator() { return comparator; }
    public E peek() { return (E) elements[0]; }
    public boolean add(E element) { return offer(element); }

    public boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        modCount++;
        if (size == elements.length) {
            elements = Arrays.copyOf(elements, size < 64 ? 2 * size + 2 : size + size / 2);
        }
        // The cast refuses an element that has no order, even when there is nothing to compare it
        // with.
        siftUp(size, comparator == null ? (Comparable<?>) element : element);
        size++;
        return true;
    }

    public E poll() {
        E least = (E) elements[0];
        if (least != null) removeAt(0);
        return least;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return removeWhere(filter);
    }

    boolean removeWhere(Predicate<? super E> filter) {
        int expected = ++modCount;
        Object[] kept = elementsFailing(filter);
        if (modCount != expected) throw new ConcurrentModificationException();
        if (kept.length == size) return false;
        clear();
        for (Object element : kept) elements[size++] = element;
        heapify();
        return true;
    }

    public void clear() {
        modCount++;
        while (size > 0) elements[--size] = null;
    }

    public void forEach(Consumer<? super E> action) {
        int expected = modCount;
        iterator().forEachRemaining(action);
        if (modCount != expected) throw new ConcurrentModificationException();
    }

    /** Goes in the order of the array, which is not sorted order. */
    public Iterator<E> iterator() {
        return new HeapIterator();
    }

    private class HeapIterator implements Iterator<E> {
        private int cursor;
        /** Elements that remove() moved behind the cursor. They are visited last. */
        private ArrayDeque<E> skipped;
        private E current;
        private boolean isPastArray;
        private int expectedModCount = modCount;

        public boolean hasNext() {
            return cursor < size || (skipped != null && !skipped.isEmpty());
        }

        public E next() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException();
            isPastArray = cursor >= size;
            current = isPastArray ? skipped.poll() : (E) elements[cursor++];
            return current;
        }

        public void remove() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (current == null) throw new IllegalStateException();
            if (isPastArray) {
                int index = 0;
                while (elements[index] != current) index++;
                removeAt(index);
            } else {
                E moved = (E) removeAt(cursor - 1);
                if (moved == null) cursor--;
                else skip(moved);
            }
            current = null;
            expectedModCount = modCount;
        }

        private void skip(E element) {
            if (skipped == null) skipped = new ArrayDeque<E>();
            skipped.add(element);
        }
    }
}

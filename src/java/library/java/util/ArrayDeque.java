package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A deque kept in an array that wraps round. It holds no nulls, and one slot is always empty. */
public class ArrayDeque<E> extends AbstractCollection<E>
        implements Deque<E>, Cloneable, Serializable {
    private Object[] elements;
    /** The slot of the first element. */
    private int head;
    /** The empty slot after the last element. */
    private int tail;

    public ArrayDeque() {
        this(16);
    }

    public ArrayDeque(int capacity) {
        elements = new Object[Math.max(capacity, 0) + 1];
    }

    public ArrayDeque(Collection<? extends E> other) {
        this(other.size());
        for (E element : other) addLast(element);
    }

    private int after(int slot) {
        return slot + 1 == elements.length ? 0 : slot + 1;
    }

    private int before(int slot) {
        return (slot == 0 ? elements.length : slot) - 1;
    }

    private int distance(int from, int to) {
        return to >= from ? to - from : to - from + elements.length;
    }

    /** If the elements wrap round, the new room goes between the last of them and the first. */
    private void grow(int needed, boolean wraps) {
        Object[] old = elements;
        int extra = Math.max(needed, old.length < 64 ? old.length + 2 : old.length / 2);
        int newHead = wraps ? head + extra : head;
        elements = new Object[old.length + extra];
        System.arraycopy(old, 0, elements, 0, head);
        System.arraycopy(old, head, elements, newHead, old.length - head);
        head = newHead;
    }

    public void addFirst(E element) {
        if (element == null) throw new NullPointerException();
        head = before(head);
        elements[head] = element;
        if (head == tail) grow(1, true);
    }

    public void addLast(E element) {
        if (element == null) throw new NullPointerException();
        elements[tail] = element;
        tail = after(tail);
        if (head == tail) grow(1, true);
    }

    public boolean addAll(Collection<? extends E> other) {
        int oldSize = size();
        int needed = oldSize + other.size() + 1 - elements.length;
        if (needed > 0) grow(needed, tail < head);
        for (Object element : other.toArray()) addLast((E) element);
        return size() > oldSize;
    }

    public E pollFirst() {
        E element = (E) elements[head];
        if (element == null) return null;
        elements[head] = null;
        head = after(head);
        return element;
    }

    public E pollLast() {
        if (head == tail) return null;
        tail = before(tail);
        E element = (E) elements[tail];
        elements[tail] = null;
        return element;
    }

    /**
     * Closes the gap from the nearer end, and tells whether the later elements were the ones to
     * move.
     */
    private boolean delete(int slot) {
        if (distance(head, slot) < distance(slot, tail) - 1) {
            for (int i = slot; i != head; i = before(i)) elements[i] = elements[before(i)];
            elements[head] = null;
            head = after(head);
            return false;
        }
        for (int i = slot; i != tail; i = after(i)) elements[i] = elements[after(i)];
        tail = before(tail);
        return true;
    }

    public int size() { return distance(head, tail); }
    public boolean isEmpty() { return head == tail; }
    public E peekFirst() { return (E) elements[head]; }
    public E peekLast() { return (E) elements[before(tail)]; }
    public E getFirst() { return AbstractQueue.present(peekFirst()); }
    public E getLast() { return AbstractQueue.present(peekLast()); }
    public E removeFirst() { return AbstractQueue.present(pollFirst()); }
    public E removeLast() { return AbstractQueue.present(pollLast()); }

    public boolean removeFirstOccurrence(Object element) {
        return removeFirstMatch(iterator(), element);
    }

    public boolean removeLastOccurrence(Object element) {
        return removeFirstMatch(descendingIterator(), element);
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public boolean offer(E element) { return offerLast(element); }
    public E element() { return getFirst(); }
    public E peek() { return peekFirst(); }
    public E poll() { return pollFirst(); }
    public E remove() { return removeFirst(); }
    public void push(E element) { addFirst(element); }
    public E pop() { return removeFirst(); }

    public boolean removeIf(Predicate<? super E> filter) {
        return removeWhere(filter);
    }

    boolean removeWhere(Predicate<? super E> filter) {
        int oldTail = tail;
        Object[] kept = elementsFailing(filter);
        if (tail != oldTail) throw new ConcurrentModificationException();
        if (kept.length == size()) return false;
        while (head != tail) pollLast();
        for (Object element : kept) addLast((E) element);
        return true;
    }

    public void clear() {
        for (int i = head; i != tail; i = after(i)) elements[i] = null;
        head = tail = 0;
    }

    public void forEach(Consumer<? super E> action) {
        int oldTail = tail;
        iterator().forEachRemaining(action);
        if (tail != oldTail) throw new ConcurrentModificationException();
    }

    public ArrayDeque<E> clone() {
        try {
            ArrayDeque<E> copy = (ArrayDeque<E>) super.clone();
            copy.elements = elements.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    public Iterator<E> iterator() { return new SlotIterator(true); }
    public Iterator<E> descendingIterator() { return new SlotIterator(false); }

    /** It notices a change only when it finds a slot empty. */
    private class SlotIterator implements Iterator<E> {
        private final boolean ascends;
        private int cursor;
        private int remaining = size();
        private int lastSlot = -1;

        SlotIterator(boolean ascends) {
            this.ascends = ascends;
            cursor = ascends ? head : before(tail);
        }

        public boolean hasNext() {
            return remaining > 0;
        }

        public E next() {
            if (remaining == 0) throw new NoSuchElementException();
            if (elements[cursor] == null) throw new ConcurrentModificationException();
            lastSlot = cursor;
            cursor = ascends ? after(cursor) : before(cursor);
            remaining--;
            return (E) elements[lastSlot];
        }

        public void remove() {
            if (lastSlot < 0) throw new IllegalStateException();
            if (delete(lastSlot) == ascends) cursor = lastSlot;
            lastSlot = -1;
        }
    }
}

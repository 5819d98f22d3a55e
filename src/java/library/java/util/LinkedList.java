package java.util;

import java.io.Serializable;

/** A list of nodes, each linked to the one before it and the one after it. */
public class LinkedList<E> extends AbstractSequentialList<E>
        implements List<E>, Deque<E>, Cloneable, Serializable {
    private static class Node<E> {
        E value;
        Node<E> previous;
        Node<E> next;

        Node(E value, Node<E> previous, Node<E> next) {
            this.value = value;
            this.previous = previous;
            this.next = next;
        }
    }

    private Node<E> first;
    private Node<E> last;
    private int size;

    public LinkedList() {}

    public LinkedList(Collection<? extends E> other) {
        addAll(other);
    }

    /** Adds a node before the given one, or at the end if that is null. */
    private void linkBefore(Node<E> next, E value) {
        Node<E> previous = next == null ? last : next.previous;
        Node<E> node = new Node<E>(value, previous, next);
        if (previous == null) first = node;
        else previous.next = node;
        if (next == null) last = node;
        else next.previous = node;
        size++;
        modCount++;
    }

    private E unlink(Node<E> node) {
        if (node.previous == null) first = node.next;
        else node.previous.next = node.next;
        if (node.next == null) last = node.previous;
        else node.next.previous = node.previous;
        size--;
        modCount++;
        return node.value;
    }

    /** Walks from the nearer end. */
    private Node<E> nodeAt(int index) {
        if (index < 0 || index >= size) throw outOfBounds(index, size);
        Node<E> node;
        if (index < size / 2) {
            node = first;
            for (int i = 0; i < index; i++) node = node.next;
        } else {
            node = last;
            for (int i = size - 1; i > index; i--) node = node.previous;
        }
        return node;
    }

    private Node<E> nodeAfter(int position) {
        return position == size ? null : nodeAt(position);
    }

    private Node<E> present(Node<E> node) {
        if (node == null) throw new NoSuchElementException();
        return node;
    }

    public int size() { return size; }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public E get(int index) { return nodeAt(index).value; }
    public void add(int index, E element) { linkBefore(nodeAfter(index), element); }
    public E remove(int index) { return unlink(nodeAt(index)); }

    public int indexOf(Object element) {
        int index = 0;
        for (Node<E> node = first; node != null; node = node.next, index++) {
            if (element == null ? node.value == null : element.equals(node.value)) return index;
        }
        return -1;
    }

    public E set(int index, E element) {
        Node<E> node = nodeAt(index);
        E old = node.value;
        node.value = element;
        return old;
    }

    public boolean add(E element) {
        linkBefore(null, element);
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        return addAll(size, other);
    }

    public void clear() {
        first = last = null;
        size = 0;
        modCount++;
    }

    public void addFirst(E element) { linkBefore(first, element); }
    public void addLast(E element) { linkBefore(null, element); }
    public E getFirst() { return present(first).value; }
    public E getLast() { return present(last).value; }
    public E removeFirst() { return unlink(present(first)); }
    public E removeLast() { return unlink(present(last)); }
    public E peekFirst() { return first == null ? null : first.value; }
    public E peekLast() { return last == null ? null : last.value; }
    public E pollFirst() { return first == null ? null : unlink(first); }
    public E pollLast() { return last == null ? null : unlink(last); }
    public boolean removeFirstOccurrence(Object element) { return remove(element); }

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

    public boolean offer(E element) { return add(element); }
    public E element() { return getFirst(); }
    public E peek() { return peekFirst(); }
    public E poll() { return pollFirst(); }
    public E remove() { return removeFirst(); }
    public void push(E element) { addFirst(element); }
    public E pop() { return removeFirst(); }

    public Object clone() {
        try {
            LinkedList<E> copy = (LinkedList<E>) super.clone();
            copy.first = copy.last = null;
            copy.size = 0;
            for (E element : this) copy.linkBefore(null, element);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    public Iterator<E> iterator() {
        return new NodeIterator(first, 0);
    }

    public ListIterator<E> listIterator(int index) {
        return new NodeIterator(nodeAfter(index), index);
    }

    public Iterator<E> descendingIterator() {
        ListIterator<E> iterator = new NodeIterator(null, size);
        return new Iterator<E>() {
            public boolean hasNext() { return iterator.hasPrevious(); }
            public E next() { return iterator.previous(); }
            public void remove() { iterator.remove(); }
        };
    }

    private class NodeIterator implements ListIterator<E> {
        private Node<E> next;
        private int nextIndex;
        private Node<E> current;
        private int expectedModCount = modCount;

        NodeIterator(Node<E> next, int nextIndex) {
            this.next = next;
            this.nextIndex = nextIndex;
        }

        public boolean hasNext() { return nextIndex < size; }
        public boolean hasPrevious() { return nextIndex > 0; }
        public int nextIndex() { return nextIndex; }
        public int previousIndex() { return nextIndex - 1; }

        public E next() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (next == null) throw new NoSuchElementException();
            current = next;
            next = next.next;
            nextIndex++;
            return current.value;
        }

        public E previous() {
            checkModCount(expectedModCount);
            current = next = present(next == null ? last : next.previous);
            nextIndex--;
            return current.value;
        }

        public void set(E element) {
            if (current == null) throw new IllegalStateException();
            checkModCount(expectedModCount);
            current.value = element;
        }

        public void remove() {
            checkModCount(expectedModCount);
            if (current == null) throw new IllegalStateException();
            if (next == current) next = current.next;
            else nextIndex--;
            unlink(current);
            current = null;
            expectedModCount = modCount;
        }

        public void add(E element) {
            checkModCount(expectedModCount);
            linkBefore(next, element);
            nextIndex++;
            current = null;
            expectedModCount = modCount;
        }
    }
}

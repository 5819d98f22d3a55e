package java.util;

/** Last in, first out. The top is the end of the list, so a loop starts from the bottom. */
public class Stack<E> extends Vector<E> {
    public Stack() {}

    public E push(E element) {
        addElement(element);
        return element;
    }

    public E pop() {
        E top = peek();
        closeGap(size - 1, size);
        return top;
    }

    public E peek() {
        if (size == 0) throw new EmptyStackException();
        return (E) elements[size - 1];
    }

    public boolean empty() {
        return size == 0;
    }

    /** How far down the element is, where the top is 1. It is -1 if the element is absent. */
    public int search(Object element) {
        int index = lastIndexOf(element);
        return index < 0 ? -1 : size - index;
    }
}

import java.util.Iterator;

public class SimpleList<T> implements Iterable<T> {
  private class Node {
    T item;
    Node next;

    Node(T item) { this.item = item; }
  }

  private Node head;
  private Node tail;
  private int length;

  public void add(T item) {
    // TODO: link a new Node after the tail.
  }

  public boolean remove(T item) {
    // TODO: unlink the first node that holds an equal item.
    return false;
  }

  public Iterator<T> iterator() {
    return new Iterator<T>() {
      // TODO: keep a cursor in a field.

      public boolean hasNext() {
        return false;
      }

      public T next() {
        return null;
      }
    };
  }

  public int size() { return length; }
}

import java.util.Iterator;

/** A linked list that knows its last node. */
class SimpleList<T> implements Iterable<T> {
  private static class Node<E> {
    E data;
    Node<E> next;
  }

  private Node<T> first;
  private Node<T> last;
  private int count;

  public void add(T value) {
    Node<T> node = new Node<>();
    node.data = value;
    if (first == null) {
      first = node;
    } else {
      last.next = node;
    }
    last = node;
    count++;
  }

  public boolean remove(T value) {
    Node<T> before = null;
    Node<T> node = first;
    while (node != null && !node.data.equals(value)) {
      before = node;
      node = node.next;
    }
    if (node == null) {
      return false;
    }
    if (before == null) {
      first = node.next;
    } else {
      before.next = node.next;
    }
    count--;
    return true;
  }

  public int indexOf(T value) {
    int index = 0;
    for (T each : this) {
      if (each.equals(value)) {
        return index;
      }
      index++;
    }
    return -1;
  }

  public boolean contains(T value) {
    return indexOf(value) >= 0;
  }

  public T get(T value) {
    for (T each : this) {
      if (each.equals(value)) {
        return each;
      }
    }
    return null;
  }

  public int size() {
    return count;
  }

  public Iterator<T> iterator() {
    return new Iterator<T>() {
      private Node<T> current = first;

      public boolean hasNext() {
        return current != null;
      }

      public T next() {
        T data = current.data;
        current = current.next;
        return data;
      }
    };
  }
}

/** A list of fixed capacity, whose positions count from 1. */
public class ShelfList<T> {
  private final Object[] shelf;
  private int used;

  public ShelfList(int room) {
    shelf = new Object[room];
  }

  public boolean add(T item) {
    return add(used + 1, item);
  }

  public boolean add(int position, T item) {
    if (position < 1 || position > used + 1) throw new IndexOutOfBoundsException();
    if (used == shelf.length) return false;
    for (int i = used; i >= position; i--) shelf[i] = shelf[i - 1];
    shelf[position - 1] = item;
    used++;
    return true;
  }

  public T remove(int position) {
    T gone = getEntry(position);
    for (int i = position; i < used; i++) shelf[i - 1] = shelf[i];
    used--;
    return gone;
  }

  public boolean remove(T item) {
    int position = positionOf(item);
    if (position > 0) remove(position);
    return position > 0;
  }

  public T getEntry(int position) {
    if (position < 1 || position > used) throw new IndexOutOfBoundsException();
    return (T) shelf[position - 1];
  }

  public int positionOf(T item) {
    for (int i = 0; i < used; i++) if (shelf[i].equals(item)) return i + 1;
    return 0;
  }

  public int getLength() {
    return used;
  }
}

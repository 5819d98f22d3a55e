// A chain is a new SimpleList<>().
// It has add(x), remove(x),
// contains(x) and size(). Its
// remove says whether x was there.
public class HashTable<T> {
  // A bucket is null until it
  // needs a chain. The checker
  // looks into this array.
  private SimpleList<T>[] table = newTable(11);
  private int itemCount = 0;
  // The buckets in use.
  private int chainCount = 0;

  public boolean add(T item) {
    // TODO
    return false;
  }

  public boolean remove(T item) {
    // TODO
    return false;
  }

  public double getAvgChainLength() {
    // TODO
    return 0;
  }

  // The rest is written for you.
  private void grow() {
    SimpleList<T>[] old = table;
    table = newTable(nextPrime(2 * old.length + 1));
    chainCount = 0;
    for (SimpleList<T> chain : old) {
      if (chain == null) continue;
      for (T item : chain) {
        int index = Math.abs(item.hashCode() % table.length);
        if (table[index] == null) {
          table[index] = new SimpleList<>();
          chainCount++;
        }
        table[index].add(item);
      }
    }
  }

  public int size() { return itemCount; }

  // Java cannot make an array of a
  // generic type, so this casts one.
  @SuppressWarnings("unchecked")
  private SimpleList<T>[] newTable(int capacity) {
    return (SimpleList<T>[]) new SimpleList[capacity];
  }

  // The least prime that is at least x.
  public int nextPrime(int x) {
    for (int d = 2; d * d <= x; d++) {
      if (x % d == 0) return nextPrime(x + 1);
    }
    return x;
  }
}

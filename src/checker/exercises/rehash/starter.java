// Make an array of n nulls with
//   newTable(n)
// and walk a chain with
//   for (T item : chain)
public class HashTable<T> {
  // A bucket is null until it
  // needs a chain. The checker
  // looks into this array.
  private SimpleList<T>[] table = newTable(11);
  private int itemCount = 0;
  // The buckets in use.
  private int chainCount = 0;

  public boolean rehash(int capacity) {
    // TODO
    return false;
  }

  // The rest is written for you.
  public boolean add(T item) {
    int index = Math.abs(item.hashCode() % table.length);
    if (table[index] == null) {
      table[index] = new SimpleList<>();
      chainCount++;
    }
    if (table[index].contains(item)) return false;
    table[index].add(item);
    itemCount++;
    if (getAvgChainLength() > 1.2) {
      rehash(nextPrime(2 * table.length + 1));
    }
    return true;
  }

  public double getAvgChainLength() {
    if (chainCount == 0) return 0;
    return (double) itemCount / chainCount;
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

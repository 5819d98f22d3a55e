/** A set, with a list in each bucket that is used. */
class HashTable<T> {
  SimpleList<T>[] table = makeTable(11);
  private int items;
  private int usedBuckets;

  @SuppressWarnings("unchecked")
  private SimpleList<T>[] makeTable(int length) {
    return new SimpleList[length];
  }

  private int bucketOf(T value) {
    return Math.floorMod(value.hashCode(), table.length);
  }

  private void place(T value) {
    int bucket = bucketOf(value);
    if (table[bucket] == null) {
      table[bucket] = new SimpleList<>();
    }
    if (table[bucket].size() == 0) {
      usedBuckets++;
    }
    table[bucket].add(value);
  }

  private void resize(int length) {
    Object[] values = valuesToArray();
    table = makeTable(length);
    usedBuckets = 0;
    for (Object each : values) {
      @SuppressWarnings("unchecked")
      T value = (T) each;
      place(value);
    }
  }

  public boolean add(T value) {
    if (contains(value)) {
      return false;
    }
    place(value);
    items++;
    if (getAvgChainLength() > 1.2) {
      resize(nextPrime(table.length * 2 + 1));
    }
    return true;
  }

  public boolean remove(T value) {
    if (!contains(value)) {
      return false;
    }
    table[bucketOf(value)].remove(value);
    items--;
    usedBuckets--;
    return true;
  }

  public T get(T value) {
    SimpleList<T> list = table[bucketOf(value)];
    if (list == null) {
      return null;
    }
    return list.get(value);
  }

  public boolean contains(T value) {
    return get(value) != null;
  }

  public boolean rehash(int length) {
    if (length <= 0 || 1.0 * items / length > 0.7) {
      return false;
    }
    resize(length);
    return true;
  }

  public Object[] valuesToArray() {
    Object[] values = new Object[items];
    int next = 0;
    for (int i = 0; i < table.length; i++) {
      if (table[i] == null) {
        continue;
      }
      for (T value : table[i]) {
        values[next++] = value;
      }
    }
    return values;
  }

  public int size() {
    return items;
  }

  public double getLoad() {
    return 1.0 * items / table.length;
  }

  public double getAvgChainLength() {
    return items == 0 ? 0 : 1.0 * items / usedBuckets;
  }

  public int nextPrime(int x) {
    int n = Math.max(2, x);
    int divisor = 2;
    while (divisor * divisor <= n) {
      if (n % divisor == 0) {
        n++;
        divisor = 2;
      } else {
        divisor++;
      }
    }
    return n;
  }
}

/** A table of pairs. Two pairs are equal if their keys are. */
class HashMap<K, V> {
  class Pair {
    K key;
    V value;

    Pair(K key, V value) {
      this.key = key;
      this.value = value;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof HashMap.Pair
          && key.equals(((HashMap<?, ?>.Pair) other).key);
    }

    @Override
    public int hashCode() {
      return key.hashCode();
    }

    @Override
    public String toString() {
      return "<" + key + "," + value + ">";
    }
  }

  private final HashTable<Pair> pairs = new HashTable<>();

  public boolean add(K key, V value) {
    return pairs.add(new Pair(key, value));
  }

  public boolean update(K key, V value) {
    return remove(key) && add(key, value);
  }

  public boolean remove(K key) {
    return pairs.remove(new Pair(key, null));
  }

  public V getValue(K key) {
    Pair pair = pairs.get(new Pair(key, null));
    return pair == null ? null : pair.value;
  }

  public boolean contains(K key) {
    return pairs.contains(new Pair(key, null));
  }

  public boolean has(K key, V value) {
    return contains(key) && getValue(key).equals(value);
  }

  public int size() {
    return pairs.size();
  }

  public Object[] pairsToArray() {
    return pairs.valuesToArray();
  }
}

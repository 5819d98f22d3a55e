package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A view of a map that refuses every change. */
class UnmodifiableMap<K, V> implements Map<K, V>, Serializable {
    final Map<K, V> map;

    UnmodifiableMap(Map<? extends K, ? extends V> map) {
        this.map = (Map<K, V>) Objects.requireNonNull(map);
    }

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean containsKey(Object key) { return map.containsKey(key); }
    public boolean containsValue(Object value) { return map.containsValue(value); }
    public V get(Object key) { return map.get(key); }
    public Set<K> keySet() { return new UnmodifiableSet<K>(map.keySet()); }
    public Collection<V> values() { return new UnmodifiableCollection<V>(map.values()); }
    public boolean equals(Object other) { return other == this || map.equals(other); }
    public int hashCode() { return map.hashCode(); }
    public String toString() { return map.toString(); }

    public Set<Entry<K, V>> entrySet() {
        return new UnmodifiableSet<Entry<K, V>>(map.entrySet()) {
            Entry<K, V> guard(Entry<K, V> entry) {
                return new AbstractMap.SimpleImmutableEntry<K, V>(entry);
            }

        };
    }

    private V refuse() {
        throw new UnsupportedOperationException();
    }

    public V put(K key, V value) { return refuse(); }
    public V putIfAbsent(K key, V value) { return refuse(); }
    public void putAll(Map<? extends K, ? extends V> other) { refuse(); }
    public V remove(Object key) { return refuse(); }
    public boolean remove(Object key, Object value) { throw new UnsupportedOperationException(); }
    public V replace(K key, V value) { return refuse(); }

    public boolean replace(K key, V oldValue, V newValue) {
        throw new UnsupportedOperationException();
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) { refuse(); }
    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) { return refuse(); }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return refuse();
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return refuse();
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        return refuse();
    }

    public void clear() { refuse(); }

    static class Sorted<K, V> extends UnmodifiableMap<K, V> implements SortedMap<K, V> {
        Sorted(SortedMap<K, ? extends V> map) { super(map); }
        private SortedMap<K, V> map() { return (SortedMap<K, V>) map; }
        public Comparator<? super K> comparator() { return map().comparator(); }
        public K firstKey() { return map().firstKey(); }
        public K lastKey() { return map().lastKey(); }

        public SortedMap<K, V> subMap(K from, K to) {
            return new Sorted<K, V>(map().subMap(from, to));
        }

        public SortedMap<K, V> headMap(K to) { return new Sorted<K, V>(map().headMap(to)); }
        public SortedMap<K, V> tailMap(K from) { return new Sorted<K, V>(map().tailMap(from)); }
    }
}

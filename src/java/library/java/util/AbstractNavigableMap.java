package java.util;

/** What a TreeMap and its views share. Every search is built on firstNode, lastNode and nearest. */
abstract class AbstractNavigableMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    abstract TreeMap.Node<K, V> firstNode();

    abstract TreeMap.Node<K, V> lastNode();

    /**
     * The first node after the key, or the last one before it. An equal key counts if inclusive.
     */
    abstract TreeMap.Node<K, V> nearest(K key, boolean after, boolean inclusive);

    abstract void delete(TreeMap.Node<K, V> node);

    public Entry<K, V> firstEntry() { return copyOf(firstNode()); }
    public Entry<K, V> lastEntry() { return copyOf(lastNode()); }
    public Entry<K, V> pollFirstEntry() { return poll(firstNode()); }
    public Entry<K, V> pollLastEntry() { return poll(lastNode()); }
    public Entry<K, V> lowerEntry(K key) { return copyOf(nearest(key, false, false)); }
    public Entry<K, V> floorEntry(K key) { return copyOf(nearest(key, false, true)); }
    public Entry<K, V> ceilingEntry(K key) { return copyOf(nearest(key, true, true)); }
    public Entry<K, V> higherEntry(K key) { return copyOf(nearest(key, true, false)); }

    public K firstKey() { return presentKey(firstNode()); }
    public K lastKey() { return presentKey(lastNode()); }
    public K lowerKey(K key) { return keyOf(nearest(key, false, false)); }
    public K floorKey(K key) { return keyOf(nearest(key, false, true)); }
    public K ceilingKey(K key) { return keyOf(nearest(key, true, true)); }
    public K higherKey(K key) { return keyOf(nearest(key, true, false)); }

    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }
    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }
    public Set<Entry<K, V>> entrySet() { return new MapViews.Entries<K, V>(this); }
    public Set<K> keySet() { return navigableKeySet(); }
    public NavigableSet<K> navigableKeySet() { return new NavigableKeySet<K>(this); }
    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }

    public V remove(Object key) {
        TreeMap.Node<K, V> node = (TreeMap.Node<K, V>) entryFor(key);
        if (node == null) return null;
        V old = node.value;
        delete(node);
        return old;
    }

    private Entry<K, V> poll(TreeMap.Node<K, V> node) {
        Entry<K, V> entry = copyOf(node);
        if (node != null) delete(node);
        return entry;
    }

    private Entry<K, V> copyOf(Entry<K, V> entry) {
        return entry == null ? null : new SimpleImmutableEntry<K, V>(entry);
    }

    final K keyOf(Entry<K, V> entry) {
        return entry == null ? null : entry.getKey();
    }

    private K presentKey(Entry<K, V> entry) {
        if (entry == null) throw new NoSuchElementException();
        return entry.getKey();
    }
}

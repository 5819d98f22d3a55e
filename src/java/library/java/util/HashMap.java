package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** A hash table with a chain of nodes in each bucket. The number of buckets is a power of two. */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    static final int DEFAULT_CAPACITY = 16;
    static final float DEFAULT_LOAD_FACTOR = 0.75f;
    private static final int MAXIMUM_CAPACITY = 1 << 30;
    /** A table with fewer buckets than SMALL_TABLE also doubles when a chain gets long. */
    private static final int LONG_CHAIN = 8;
    private static final int SMALL_TABLE = 64;

    static class Node<K, V> extends MapEntry<K, V> {
        final int hash;
        Node<K, V> next;

        Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }

    /** Null until the first key is added. */
    Node<K, V>[] table;
    int size;
    /**
     * The table doubles when the size passes this. While there is no table, it is the length to
     * make.
     */
    private int threshold;
    private final float loadFactor;
    int modCount;

    public HashMap() {
        loadFactor = DEFAULT_LOAD_FACTOR;
    }

    public HashMap(int capacity) {
        this(capacity, DEFAULT_LOAD_FACTOR);
    }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        }
        if (!(loadFactor > 0)) {
            throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        }
        this.loadFactor = loadFactor;
        threshold = powerOfTwoFrom(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> other) {
        this();
        copyFrom(other, false);
    }

    private static int powerOfTwoFrom(int least) {
        int power = 1;
        while (power < least && power < MAXIMUM_CAPACITY) power *= 2;
        return power;
    }

    /** Mixes the high bits of the hash code into the low ones, which choose the bucket. */
    private static int hash(Object key) {
        if (key == null) return 0;
        int code = key.hashCode();
        return code ^ (code >>> 16);
    }

    final Node<K, V> entryFor(Object key) {
        return table == null ? null : find(hash(key), key);
    }

    private Node<K, V> find(int hash, Object key) {
        if (table == null) return null;
        for (Node<K, V> node = table[hash & (table.length - 1)]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || (key != null && key.equals(node.key)))) {
                return node;
            }
        }
        return null;
    }

    /**
     * Gives the key's node if it has one. If not, it adds one at the end of the chain and gives
     * null.
     */
    final Node<K, V> findOrAppend(K key, V value, boolean mayEvict) {
        int hash = hash(key);
        if (table == null) resize();
        int bucket = hash & (table.length - 1);
        Node<K, V> last = null;
        int length = 0;
        for (Node<K, V> node = table[bucket]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || (key != null && key.equals(node.key)))) {
                accessed(node);
                return node;
            }
            last = node;
            length++;
        }
        if (last == null) table[bucket] = newNode(hash, key, value);
        else last.next = newNode(hash, key, value);
        if (length >= LONG_CHAIN && table.length < SMALL_TABLE) resize();
        modCount++;
        if (++size > threshold) resize();
        if (mayEvict) added();
        return null;
    }

    /**
     * compute, computeIfAbsent and merge make room before they look, and add at the start of the
     * chain.
     */
    private Node<K, V> makeRoomAndFind(int hash, K key) {
        if (table == null || size > threshold) resize();
        return find(hash, key);
    }

    private void prepend(int hash, K key, V value) {
        int bucket = hash & (table.length - 1);
        Node<K, V> first = newNode(hash, key, value);
        first.next = table[bucket];
        table[bucket] = first;
        if (table.length < SMALL_TABLE) {
            int length = 0;
            for (Node<K, V> node = first; node != null; node = node.next) length++;
            if (length >= LONG_CHAIN) resize();
        }
        modCount++;
        size++;
        added();
    }

    final void unlink(Node<K, V> node) {
        int bucket = node.hash & (table.length - 1);
        if (table[bucket] == node) {
            table[bucket] = node.next;
        } else {
            Node<K, V> previous = table[bucket];
            while (previous.next != node) previous = previous.next;
            previous.next = node.next;
        }
        modCount++;
        size--;
        removed(node);
    }

    /**
     * Doubles the table. One more bit of the hash splits each chain in two, and both keep their
     * order.
     */
    private void resize() {
        Node<K, V>[] old = table;
        int capacity = old != null ? 2 * old.length : threshold > 0 ? threshold : DEFAULT_CAPACITY;
        threshold = old != null && old.length >= DEFAULT_CAPACITY
                ? 2 * threshold
                : (int) (capacity * loadFactor);
        table = (Node<K, V>[]) new Node[capacity];
        if (old == null) return;
        for (int bucket = 0; bucket < old.length; bucket++) {
            Node<K, V> lastLow = null;
            Node<K, V> lastHigh = null;
            for (Node<K, V> node = old[bucket]; node != null; node = node.next) {
                if ((node.hash & old.length) == 0) {
                    if (lastLow == null) table[bucket] = node;
                    else lastLow.next = node;
                    lastLow = node;
                } else {
                    if (lastHigh == null) table[bucket + old.length] = node;
                    else lastHigh.next = node;
                    lastHigh = node;
                }
            }
            old[bucket] = null;
            if (lastLow != null) lastLow.next = null;
            if (lastHigh != null) lastHigh.next = null;
        }
    }

    private void copyFrom(Map<? extends K, ? extends V> other, boolean mayEvict) {
        int count = other.size();
        if (count == 0) return;
        if (table == null) {
            threshold = Math.max(threshold, powerOfTwoFrom((int) (count / loadFactor + 1)));
        }
        else while (count > threshold) resize();
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) {
            Node<K, V> node = findOrAppend(entry.getKey(), entry.getValue(), mayEvict);
            if (node != null) node.value = entry.getValue();
        }
    }

    // LinkedHashMap overrides these to keep its list.
    Node<K, V> newNode(int hash, K key, V value) { return new Node<K, V>(hash, key, value); }
    void added() {}
    void accessed(Node<K, V> node) {}
    void removed(Node<K, V> node) {}

    void forgetNodes() {
        table = null;
        size = threshold = 0;
    }

    /** The node that a loop visits after this one. After null comes the first. */
    Node<K, V> nodeAfter(Node<K, V> node) {
        if (node != null && node.next != null) return node.next;
        if (size == 0) return null;
        int start = node == null ? 0 : (node.hash & (table.length - 1)) + 1;
        for (int bucket = start; bucket < table.length; bucket++) {
            if (table[bucket] != null) return table[bucket];
        }
        return null;
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean containsKey(Object key) { return entryFor(key) != null; }
    public void putAll(Map<? extends K, ? extends V> other) { copyFrom(other, true); }

    public V get(Object key) {
        Node<K, V> node = table == null ? null : find(hash(key), key);
        return node == null ? null : node.value;
    }

    public V getOrDefault(Object key, V defaultValue) {
        Node<K, V> node = table == null ? null : find(hash(key), key);
        return node == null ? defaultValue : node.value;
    }

    public V put(K key, V value) {
        Node<K, V> node = findOrAppend(key, value, true);
        return node == null ? null : node.setValue(value);
    }

    public V putIfAbsent(K key, V value) {
        Node<K, V> node = findOrAppend(key, value, true);
        if (node == null) return null;
        return node.value == null ? node.setValue(value) : node.value;
    }

    public V remove(Object key) {
        Node<K, V> node = find(hash(key), key);
        if (node == null) return null;
        unlink(node);
        return node.value;
    }

    public boolean remove(Object key, Object value) {
        Node<K, V> node = find(hash(key), key);
        if (node == null || !Objects.equals(value, node.value)) return false;
        unlink(node);
        return true;
    }

    public V replace(K key, V value) {
        Node<K, V> node = entryFor(key);
        if (node == null) return null;
        accessed(node);
        return node.setValue(value);
    }

    public boolean replace(K key, V oldValue, V newValue) {
        Node<K, V> node = entryFor(key);
        if (node == null || !Objects.equals(node.value, oldValue)) return false;
        accessed(node);
        node.value = newValue;
        return true;
    }

    public void clear() {
        modCount++;
        if (size == 0) return;
        size = 0;
        for (int bucket = 0; bucket < table.length; bucket++) table[bucket] = null;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        int hash = hash(key);
        Node<K, V> node = makeRoomAndFind(hash, key);
        if (node != null && node.value != null) {
            accessed(node);
            return node.value;
        }
        int expected = modCount;
        V value = function.apply(key);
        // A null result leaves the map as it is, even if the key has a node.
        return store(value == null ? null : node, hash, key, value, expected);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        Node<K, V> node = entryFor(key);
        if (node == null || node.value == null) return null;
        int expected = modCount;
        return store(node, node.hash, key, function.apply(key, node.value), expected);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        int hash = hash(key);
        Node<K, V> node = makeRoomAndFind(hash, key);
        int expected = modCount;
        V value = function.apply(key, node == null ? null : node.value);
        return store(node, hash, key, value, expected);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null || function == null) throw new NullPointerException();
        int hash = hash(key);
        Node<K, V> node = makeRoomAndFind(hash, key);
        int expected = modCount;
        if (node != null && node.value != null) value = function.apply(node.value, value);
        return store(node, hash, key, value, expected);
    }

    /**
     * Stores what a function computed, provided that it left the map alone. Null removes the node.
     */
    private V store(Node<K, V> node, int hash, K key, V value, int expectedModCount) {
        checkModCount(expectedModCount);
        if (node == null) {
            if (value != null) prepend(hash, key, value);
        } else if (value == null) {
            unlink(node);
        } else {
            node.value = value;
            accessed(node);
        }
        return value;
    }

    private void checkModCount(int expected) {
        if (modCount != expected) throw new ConcurrentModificationException();
    }

    final void forEachNode(Object action, Consumer<Node<K, V>> visit) {
        Objects.requireNonNull(action);
        int expected = modCount;
        visitNodes(visit);
        // Unlike an iterator, forEach notices a change only when it has finished.
        checkModCount(expected);
    }

    void visitNodes(Consumer<Node<K, V>> visit) {
        if (size == 0) return;
        for (Node<K, V> chain : table) {
            for (Node<K, V> node = chain; node != null; node = node.next) visit.accept(node);
        }
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        forEachNode(action, node -> action.accept(node.key, node.value));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        forEachNode(function, node -> node.value = function.apply(node.key, node.value));
    }

    public Object clone() {
        try {
            HashMap<K, V> copy = (HashMap<K, V>) super.clone();
            copy.forgetNodes();
            copy.copyFrom(this, false);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    public Set<K> keySet() { return new KeySet(); }
    public Collection<V> values() { return new Values(); }
    public Set<Entry<K, V>> entrySet() { return new EntrySet(); }

    final Iterator<Entry<K, V>> entryIterator() { return new EntryIterator(); }
    final Iterator<K> keyIterator() { return new KeyIterator(); }

    private class KeySet extends MapViews.Keys<K> {
        KeySet() { super(HashMap.this); }
        public Iterator<K> iterator() { return new KeyIterator(); }

        public void forEach(Consumer<? super K> action) {
            forEachNode(action, node -> action.accept(node.key));
        }
    }

    private class Values extends MapViews.Values<V> {
        Values() { super(HashMap.this); }

        public void forEach(Consumer<? super V> action) {
            forEachNode(action, node -> action.accept(node.value));
        }
    }

    private class EntrySet extends MapViews.Entries<K, V> {
        EntrySet() { super(HashMap.this); }

        public void forEach(Consumer<? super Entry<K, V>> action) {
            forEachNode(action, node -> action.accept(node));
        }
    }

    private abstract class NodeIterator {
        private Node<K, V> next = nodeAfter(null);
        private Node<K, V> current;
        private int expectedModCount = modCount;

        public boolean hasNext() {
            return next != null;
        }

        Node<K, V> nextNode() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (next == null) throw new NoSuchElementException();
            current = next;
            next = nodeAfter(current);
            return current;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            checkModCount(expectedModCount);
            unlink(current);
            current = null;
            expectedModCount = modCount;
        }
    }

    private class KeyIterator extends NodeIterator implements Iterator<K> {
        public K next() { return nextNode().key; }
    }

    private class EntryIterator extends NodeIterator implements Iterator<Entry<K, V>> {
        public Entry<K, V> next() { return nextNode(); }
    }
}

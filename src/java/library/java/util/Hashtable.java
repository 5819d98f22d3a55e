package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;

/** The older form of HashMap. It takes no nulls, and finds a bucket by taking a remainder. */
public class Hashtable<K, V> extends AbstractMap<K, V>
        implements Map<K, V>, Cloneable, Serializable {
    private static class Node<K, V> extends MapEntry<K, V> {
        final int hash;
        Node<K, V> next;

        Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }

        public V setValue(V value) {
            return super.setValue(Objects.requireNonNull(value));
        }
    }

    private Node<K, V>[] table;
    private int size;
    private final float loadFactor;
    private int modCount;

    public Hashtable() {
        this(11);
    }

    public Hashtable(int capacity) {
        this(capacity, 0.75f);
    }

    public Hashtable(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load: " + loadFactor);
        this.loadFactor = loadFactor;
        table = (Node<K, V>[]) new Node[Math.max(capacity, 1)];
    }

    public Hashtable(Map<? extends K, ? extends V> other) {
        this(Math.max(2 * other.size(), 11));
        putAll(other);
    }

    private int bucketOf(int hash) {
        return (hash & 0x7FFFFFFF) % table.length;
    }

    private Node<K, V> find(int hash, Object key) {
        Node<K, V> node = table[bucketOf(hash)];
        while (node != null && !(node.hash == hash && node.key.equals(key))) node = node.next;
        return node;
    }

    private void link(Node<K, V> node) {
        int bucket = bucketOf(node.hash);
        node.next = table[bucket];
        table[bucket] = node;
    }

    private void unlink(Node<K, V> node) {
        int bucket = bucketOf(node.hash);
        if (table[bucket] == node) {
            table[bucket] = node.next;
        } else {
            Node<K, V> previous = table[bucket];
            while (previous.next != node) previous = previous.next;
            previous.next = node.next;
        }
        size--;
        modCount++;
    }

    protected void rehash() {
        Node<K, V>[] old = table;
        table = (Node<K, V>[]) new Node[2 * old.length + 1];
        modCount++;
        for (int bucket = old.length - 1; bucket >= 0; bucket--) {
            while (old[bucket] != null) {
                Node<K, V> node = old[bucket];
                old[bucket] = node.next;
                link(node);
            }
        }
    }

    Entry<K, V> entryFor(Object key) { return find(key.hashCode(), key); }
    Iterator<Entry<K, V>> entryIterator() { return new NodeIterator(); }

    public int size() { return size; }
    public boolean contains(Object value) { return containsValue(value); }

    public boolean containsValue(Object value) {
        return super.containsValue(Objects.requireNonNull(value));
    }

    public Set<Entry<K, V>> entrySet() { return new MapViews.Entries<K, V>(this); }
    public Enumeration<K> keys() { return Collections.enumeration(new ArrayList<K>(keySet())); }
    public Enumeration<V> elements() { return Collections.enumeration(new ArrayList<V>(values())); }

    public V put(K key, V value) {
        Objects.requireNonNull(value);
        int hash = key.hashCode();
        Node<K, V> node = find(hash, key);
        if (node != null) return node.setValue(value);
        if (size >= (int) (table.length * loadFactor)) rehash();
        link(new Node<K, V>(hash, key, value));
        size++;
        modCount++;
        return null;
    }

    public V remove(Object key) {
        Node<K, V> node = find(key.hashCode(), key);
        if (node == null) return null;
        unlink(node);
        return node.value;
    }

    public void clear() {
        table = (Node<K, V>[]) new Node[table.length];
        size = 0;
        modCount++;
    }

    /** Unlike an iterator, this goes from the first bucket to the last. */
    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (Node<K, V> chain : table) {
            for (Node<K, V> node = chain; node != null; node = node.next) {
                action.accept(node.key, node.value);
                if (modCount != expected) throw new ConcurrentModificationException();
            }
        }
    }

    public Object clone() {
        try {
            Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
            copy.table = (Node<K, V>[]) new Node[table.length];
            // Linking from the last node to the first keeps each chain in its order.
            Object[] nodes = entrySet().toArray();
            for (int i = nodes.length - 1; i >= 0; i--) {
                Node<K, V> node = (Node<K, V>) nodes[i];
                copy.link(new Node<K, V>(node.hash, node.key, node.value));
            }
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** Goes from the last bucket to the first. */
    private class NodeIterator implements Iterator<Entry<K, V>> {
        private final Node<K, V>[] buckets = table;
        private int bucket = size == 0 ? 0 : table.length;
        private Node<K, V> next;
        private Node<K, V> current;
        private int expectedModCount = modCount;

        public boolean hasNext() {
            while (next == null && bucket > 0) next = buckets[--bucket];
            return next != null;
        }

        public Entry<K, V> next() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException("Hashtable Enumerator");
            current = next;
            next = next.next;
            return current;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException("Hashtable Enumerator");
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            unlink(current);
            current = null;
            expectedModCount = modCount;
        }
    }
}

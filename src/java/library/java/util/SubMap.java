package java.util;

/** A live view of a range of a TreeMap's keys, in either direction. */
final class SubMap<K, V> extends AbstractNavigableMap<K, V> {
    static final class Bound<K> {
        final K key;
        final boolean inclusive;

        Bound(K key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    private final TreeMap<K, V> tree;
    // In the order of this view. A bound is null if the range is open at that end.
    private final Bound<K> from;
    private final Bound<K> to;
    private final boolean ascends;

    SubMap(TreeMap<K, V> tree, Bound<K> from, Bound<K> to, boolean ascends) {
        this.tree = tree;
        this.from = from;
        this.to = to;
        this.ascends = ascends;
    }

    private int compare(Object a, Object b) {
        int order = Integer.signum(tree.compare(a, b));
        return ascends ? order : -order;
    }

    private boolean isBeforeRange(Object key) {
        return from != null && compare(key, from.key) < (from.inclusive ? 0 : 1);
    }

    private boolean isAfterRange(Object key) {
        return to != null && compare(key, to.key) > (to.inclusive ? 0 : -1);
    }

    private boolean isInRange(Object key) {
        return !isBeforeRange(key) && !isAfterRange(key);
    }

    private TreeMap.Node<K, V> ifInRange(TreeMap.Node<K, V> node) {
        return node != null && isInRange(node.key) ? node : null;
    }

    /** The first node that is met by coming in over a bound. */
    private TreeMap.Node<K, V> inside(Bound<K> bound, boolean upwards) {
        if (bound == null) return upwards ? tree.firstNode() : tree.lastNode();
        return tree.nearest(bound.key, upwards, bound.inclusive);
    }

    TreeMap.Node<K, V> firstNode() { return ifInRange(inside(from, ascends)); }
    TreeMap.Node<K, V> lastNode() { return ifInRange(inside(to, !ascends)); }
    Entry<K, V> entryFor(Object key) { return isInRange(key) ? tree.entryFor(key) : null; }
    void delete(TreeMap.Node<K, V> node) { tree.delete(node); }

    TreeMap.Node<K, V> nearest(K key, boolean after, boolean inclusive) {
        if (after && isBeforeRange(key)) return firstNode();
        if (!after && isAfterRange(key)) return lastNode();
        return ifInRange(tree.nearest(key, after == ascends, inclusive));
    }

    Iterator<Entry<K, V>> entryIterator() {
        TreeMap.Node<K, V> end = to == null ? null : tree.nearest(to.key, ascends, !to.inclusive);
        return tree.iterator(firstNode(), end, ascends);
    }

    public Comparator<? super K> comparator() {
        return ascends ? tree.comparator() : Collections.reverseOrder(tree.comparator());
    }

    public boolean isEmpty() {
        return firstNode() == null;
    }

    public int size() {
        if (from == null && to == null) return tree.size();
        int count = 0;
        for (Iterator<?> iterator = entryIterator(); iterator.hasNext(); iterator.next()) count++;
        return count;
    }

    public V put(K key, V value) {
        if (!isInRange(key)) throw new IllegalArgumentException("key out of range");
        return tree.put(key, value);
    }

    public void clear() {
        while (pollFirstEntry() != null) {}
    }

    public NavigableMap<K, V> descendingMap() {
        return new SubMap<K, V>(tree, to, from, !ascends);
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return narrowed(from, bound(to, inclusive, "toKey"));
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return narrowed(bound(from, inclusive, "fromKey"), to);
    }

    public NavigableMap<K, V> subMap(K from, boolean includesFrom, K to, boolean includesTo) {
        return narrowed(bound(from, includesFrom, "fromKey"), bound(to, includesTo, "toKey"));
    }

    /** A bound that leaves its key out may stand on the edge of the range. */
    private Bound<K> bound(K key, boolean inclusive, String name) {
        boolean fits = inclusive
                ? isInRange(key)
                : (from == null || compare(key, from.key) >= 0)
                        && (to == null || compare(key, to.key) <= 0);
        if (!fits) throw new IllegalArgumentException(name + " out of range");
        return new Bound<K>(key, inclusive);
    }

    private NavigableMap<K, V> narrowed(Bound<K> from, Bound<K> to) {
        // With one bound, comparing its key with itself refuses a key that has no order.
        if (compare((from == null ? to : from).key, (to == null ? from : to).key) > 0) {
            throw new IllegalArgumentException("fromKey > toKey");
        }
        return new SubMap<K, V>(tree, from, to, ascends);
    }
}

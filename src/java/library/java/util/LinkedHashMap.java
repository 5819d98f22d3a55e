package java.util;

import java.util.function.Consumer;

/** A HashMap whose nodes are also in a list: in the order of adding or, if asked, of last use. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements Map<K, V> {
    static class LinkedNode<K, V> extends HashMap.Node<K, V> {
        LinkedNode<K, V> before;
        LinkedNode<K, V> after;

        LinkedNode(int hash, K key, V value) {
            super(hash, key, value);
        }
    }

    private LinkedNode<K, V> first;
    private LinkedNode<K, V> last;
    private boolean accessOrder;

    public LinkedHashMap() {}
    public LinkedHashMap(int capacity) { super(capacity); }
    public LinkedHashMap(int capacity, float loadFactor) { super(capacity, loadFactor); }
    public LinkedHashMap(Map<? extends K, ? extends V> other) { super(other); }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    /** Asked after each new key. A cache overrides it to limit its size. */
    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return false;
    }

    public V get(Object key) {
        return valueOf(entryFor(key), null);
    }

    public V getOrDefault(Object key, V defaultValue) {
        return valueOf(entryFor(key), defaultValue);
    }

    private V valueOf(Node<K, V> node, V defaultValue) {
        if (node == null) return defaultValue;
        accessed(node);
        return node.value;
    }

    public void clear() {
        super.clear();
        first = last = null;
    }

    private Node<K, V> linkLast(LinkedNode<K, V> node) {
        node.before = last;
        if (last == null) first = node;
        else last.after = node;
        last = node;
        return node;
    }

    Node<K, V> newNode(int hash, K key, V value) {
        return linkLast(new LinkedNode<K, V>(hash, key, value));
    }

    void added() {
        Node<K, V> eldest = first;
        if (removeEldestEntry(eldest) && eldest == first) unlink(eldest);
    }

    void accessed(Node<K, V> node) {
        if (!accessOrder || node == last) return;
        removed(node);
        linkLast((LinkedNode<K, V>) node);
        modCount++;
    }

    void removed(Node<K, V> removed) {
        LinkedNode<K, V> node = (LinkedNode<K, V>) removed;
        if (node.before == null) first = node.after;
        else node.before.after = node.after;
        if (node.after == null) last = node.before;
        else node.after.before = node.before;
        node.before = node.after = null;
    }

    void forgetNodes() {
        super.forgetNodes();
        first = last = null;
    }

    void visitNodes(Consumer<Node<K, V>> visit) {
        for (LinkedNode<K, V> node = first; node != null; node = node.after) visit.accept(node);
    }

    Node<K, V> nodeAfter(Node<K, V> node) {
        return node == null ? first : ((LinkedNode<K, V>) node).after;
    }
}

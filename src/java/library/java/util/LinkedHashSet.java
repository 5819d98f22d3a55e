package java.util;

/** A HashSet that remembers the order in which its elements were added. */
public class LinkedHashSet<E> extends HashSet<E> implements Set<E> {
    public LinkedHashSet() {}
    public LinkedHashSet(int capacity) { super(capacity); }
    public LinkedHashSet(int capacity, float loadFactor) { super(capacity, loadFactor); }
    public LinkedHashSet(Collection<? extends E> other) { super(other); }

    HashMap<E, Object> newMap(int capacity, float loadFactor) {
        return new LinkedHashMap<E, Object>(capacity, loadFactor);
    }
}

package java.util;

import static java.util.HashMap.DEFAULT_CAPACITY;
import static java.util.HashMap.DEFAULT_LOAD_FACTOR;

import java.io.Serializable;

/** A set whose elements are the keys of a HashMap. */
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    /** Every key has this value. */
    private static final Boolean PRESENT = true;

    private HashMap<E, Object> map;

    public HashSet() {
        map = newMap(DEFAULT_CAPACITY, DEFAULT_LOAD_FACTOR);
    }

    public HashSet(int capacity) {
        this(capacity, DEFAULT_LOAD_FACTOR);
    }

    public HashSet(int capacity, float loadFactor) {
        map = newMap(capacity, loadFactor);
    }

    public HashSet(Collection<? extends E> other) {
        this(Math.max((int) (other.size() / DEFAULT_LOAD_FACTOR) + 1, DEFAULT_CAPACITY));
        addAll(other);
    }

    HashMap<E, Object> newMap(int capacity, float loadFactor) {
        return new HashMap<E, Object>(capacity, loadFactor);
    }

    public int size() { return map.size; }
    public boolean isEmpty() { return map.size == 0; }
    public boolean contains(Object element) { return map.entryFor(element) != null; }
    public boolean add(E element) { return map.findOrAppend(element, PRESENT, false) == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return map.keyIterator(); }

    public Object clone() {
        try {
            HashSet<E> copy = (HashSet<E>) super.clone();
            copy.map = (HashMap<E, Object>) map.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }
}

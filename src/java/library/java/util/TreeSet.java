package java.util;

import java.io.Serializable;

/** A sorted set, whose elements are the keys of a TreeMap. */
public class TreeSet<E> extends NavigableKeySet<E>
        implements NavigableSet<E>, Cloneable, Serializable {
    /** Every key has this value. */
    private static final Boolean PRESENT = true;

    public TreeSet() {
        super(new TreeMap<E, Object>());
    }

    public TreeSet(Comparator<? super E> comparator) {
        super(new TreeMap<E, Object>(comparator));
    }

    public TreeSet(Collection<? extends E> other) {
        this();
        addAll(other);
    }

    public TreeSet(SortedSet<E> other) {
        this(other.comparator());
        addAll(other);
    }

    NavigableSet<E> viewOf(NavigableMap<E, ?> part) {
        TreeSet<E> view = new TreeSet<E>();
        view.map = (AbstractNavigableMap<E, Object>) part;
        return view;
    }

    public boolean add(E element) {
        return map.put(element, PRESENT) == null;
    }

    public Object clone() {
        try {
            TreeSet<E> copy = (TreeSet<E>) super.clone();
            copy.map = new TreeMap<E, Object>(map);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }
}

package java.util;

/** What all sets share: two sets are equal if they have the same elements, in any order. */
public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Set<?> set) || set.size() != size()) return false;
        try {
            return containsAll(set);
        } catch (ClassCastException | NullPointerException cannotBeAnElement) {
            return false;
        }
    }

    public int hashCode() {
        int hash = 0;
        for (E element : this) hash += Objects.hashCode(element);
        return hash;
    }

    /** Goes through whichever of the two is smaller. */
    public boolean removeAll(Collection<?> other) {
        Objects.requireNonNull(other);
        if (size() <= other.size()) return super.removeAll(other);
        boolean changed = false;
        for (Object element : other) changed |= remove(element);
        return changed;
    }
}

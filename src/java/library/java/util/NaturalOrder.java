package java.util;

/** The order that compareTo gives. */
final class NaturalOrder implements Comparator<Object> {
    static final Comparator<Object> ASCENDING = new NaturalOrder();
    static final Comparator<Object> DESCENDING = (a, b) -> ((Comparable<Object>) b).compareTo(a);

    /** Throughout the library, a null comparator stands for the natural order. */
    static Comparator<Object> unless(Comparator<?> comparator) {
        return comparator == null ? ASCENDING : (Comparator<Object>) comparator;
    }

    public int compare(Object a, Object b) {
        return ((Comparable<Object>) a).compareTo(b);
    }

    public Comparator<Object> reversed() {
        return DESCENDING;
    }
}

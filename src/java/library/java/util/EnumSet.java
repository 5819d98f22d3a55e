package java.util;

import java.io.Serializable;

/** A set of the constants of one enum, in the order of their declaration. */
public class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private final EnumMap<E, Boolean> map;

    private EnumSet(Class<E> type) {
        map = new EnumMap<E, Boolean>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return new EnumSet<E>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return new EnumSet<E>(type).with(type.getEnumConstants());
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> other) {
        EnumSet<E> set = allOf(other.map.keyType);
        set.removeAll(other);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> other) {
        return other.clone();
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> other) {
        if (other instanceof EnumSet) return ((EnumSet<E>) other).clone();
        if (other.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        return of(other.iterator().next()).with(other.toArray());
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = allOf(from.getDeclaringClass());
        set.removeIf(element -> element.compareTo(from) < 0 || element.compareTo(to) > 0);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a) {
        return noneOf(a.getDeclaringClass()).with(a);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b) { return of(a).with(b); }
    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c) { return of(a).with(b, c); }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d) {
        return of(a).with(b, c, d);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d, E e) {
        return of(a).with(b, c, d, e);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E... rest) {
        return of(a).with((Object[]) rest);
    }

    private EnumSet<E> with(Object... elements) {
        for (Object element : elements) add((E) element);
        return this;
    }

    public int size() { return map.size(); }
    public boolean contains(Object element) { return map.containsKey(element); }
    public boolean add(E element) { return map.put(element, true) == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public Iterator<E> iterator() { return map.keySet().iterator(); }
    public EnumSet<E> clone() { return new EnumSet<E>(map.keyType).with(toArray()); }
}

package java.util;

/** A collection in which no two elements are equal. */
public interface Set<E> extends Collection<E> {
    static <E> Set<E> copyOf(Collection<? extends E> other) {
        if (other instanceof ImmutableSet) return (Set<E>) other;
        return ImmutableSet.of(new LinkedHashSet<E>(other).toArray());
    }

    static <E> Set<E> of(E... elements) { return ImmutableSet.of(elements); }
    static <E> Set<E> of() { return ImmutableSet.of(); }
    static <E> Set<E> of(E a) { return ImmutableSet.of(a); }
    static <E> Set<E> of(E a, E b) { return ImmutableSet.of(a, b); }
    static <E> Set<E> of(E a, E b, E c) { return ImmutableSet.of(a, b, c); }
    static <E> Set<E> of(E a, E b, E c, E d) { return ImmutableSet.of(a, b, c, d); }
    static <E> Set<E> of(E a, E b, E c, E d, E e) { return ImmutableSet.of(a, b, c, d, e); }
    static <E> Set<E> of(E a, E b, E c, E d, E e, E f) { return ImmutableSet.of(a, b, c, d, e, f); }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g) {
        return ImmutableSet.of(a, b, c, d, e, f, g);
    }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h) {
        return ImmutableSet.of(a, b, c, d, e, f, g, h);
    }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
        return ImmutableSet.of(a, b, c, d, e, f, g, h, i);
    }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
        return ImmutableSet.of(a, b, c, d, e, f, g, h, i, j);
    }
}

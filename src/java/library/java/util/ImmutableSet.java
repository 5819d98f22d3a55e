package java.util;

/**
 * What Set.of gives. It keeps the order of the arguments, where the JDK's order changes with each
 * run.
 */
final class ImmutableSet<E> extends UnmodifiableSet<E> {
    private ImmutableSet(Set<E> set) {
        super(set);
    }

    static <E> Set<E> of(Object... elements) {
        Set<E> set = new LinkedHashSet<E>();
        for (Object element : elements) {
            if (!set.add((E) Objects.requireNonNull(element))) {
                throw new IllegalArgumentException("duplicate element: " + element);
            }
        }
        return new ImmutableSet<E>(set);
    }

    public boolean contains(Object element) {
        return collection.contains(Objects.requireNonNull(element));
    }
}

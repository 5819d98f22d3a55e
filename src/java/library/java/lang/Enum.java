package java.lang;

import java.io.Serializable;

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    // The compiler stores these two before the constructor runs.
    private String name;
    private int ordinal;

    protected Enum() {}

    public final String name() {
        return name;
    }

    public final int ordinal() {
        return ordinal;
    }

    @Override
    public String toString() {
        return name;
    }

    @Override
    public final boolean equals(Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return super.hashCode();
    }

    @Override
    public final int compareTo(E other) {
        return ordinal - other.ordinal();
    }

    /** A constant with a body belongs to a subclass of its enum. */
    @SuppressWarnings("unchecked")
    public final Class<E> getDeclaringClass() {
        Class<?> own = getClass();
        return (Class<E>) (own.isEnum() ? own : own.getSuperclass());
    }

    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        return named(type.getEnumConstants(), name, type.getCanonicalName());
    }

    /** Each enum's own {@code valueOf} calls this. */
    static <E extends Enum<E>> E named(E[] values, String name, String canonicalName) {
        if (name == null) throw new NullPointerException("Name is null");
        for (E value : values) {
            if (value.name().equals(name)) return value;
        }
        throw new IllegalArgumentException("No enum constant " + canonicalName + "." + name);
    }
}

package java.lang;

import java.io.Serializable;

/** A class's names and its place among other classes. There is no reflection. */
public final class Class<T> implements Serializable {
    private Class() {}

    public native String getName();

    public native String getSimpleName();

    /** A local or anonymous class has none. */
    public native String getCanonicalName();

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public native String getPackageName();

    public native boolean isInterface();

    public native boolean isPrimitive();

    public boolean isArray() {
        return getComponentType() != null;
    }

    public boolean isEnum() {
        return (Object) getSuperclass() == Enum.class;
    }

    public boolean isRecord() {
        return (Object) getSuperclass() == Record.class;
    }

    public boolean isAnonymousClass() {
        return getSimpleName().isEmpty();
    }

    public native Class<? super T> getSuperclass();

    public native Class<?> getComponentType();

    public T[] getEnumConstants() {
        return isEnum() ? enumConstants() : null;
    }

    private native T[] enumConstants();

    public native boolean isAssignableFrom(Class<?> other);

    public boolean isInstance(Object object) {
        return object != null && isAssignableFrom(object.getClass());
    }

    @SuppressWarnings("unchecked")
    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T) object;
        String name = object.getClass().getName();
        throw new ClassCastException("Cannot cast " + name + " to " + getName());
    }

    public boolean desiredAssertionStatus() {
        return false;
    }

    @Override
    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
    }
}

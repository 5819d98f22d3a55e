package java.util;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/** Algorithms on arrays. Each comes in one form for every type of element. */
public class Arrays {
    private Arrays() {}

    /** A new array of the same class as the given one. */
    private static native Object newArrayLike(Object array, int length);

    /** Sorts part of an array of numbers. */
    private static native void sortNumbers(Object array, int from, int to);

    /**
     * The first index at which two arrays of primitives differ or just one of them ends, or else
     * -1.
     */
    private static native int firstDifference(Object a, Object b);

    private static void checkRange(int length, int from, int to) {
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
        if (from < 0) throw new ArrayIndexOutOfBoundsException(from);
        if (to > length) throw new ArrayIndexOutOfBoundsException(to);
    }

    /** The list is a view: a change to either shows in the other. */
    public static <T> List<T> asList(T... array) {
        return new ArrayList<T>(array);
    }

    private static class ArrayList<E> extends FixedList<E> {
        ArrayList(E[] array) {
            super(array);
        }

        public E set(int index, E element) {
            E old = (E) elements[index];
            elements[index] = element;
            return old;
        }
    }

    // Sorting

    private static void sortRange(Object array, int length, int from, int to) {
        checkRange(length, from, to);
        sortNumbers(array, from, to);
    }

    public static void sort(int[] a) { sortNumbers(a, 0, a.length); }
    public static void sort(long[] a) { sortNumbers(a, 0, a.length); }
    public static void sort(double[] a) { sortNumbers(a, 0, a.length); }
    public static void sort(float[] a) { sortNumbers(a, 0, a.length); }
    public static void sort(char[] a) { sortNumbers(a, 0, a.length); }
    public static void sort(short[] a) { sortNumbers(a, 0, a.length); }
    public static void sort(byte[] a) { sortNumbers(a, 0, a.length); }
    public static void sort(Object[] a) { MergeSort.sort(a, 0, a.length, null); }

    public static <T> void sort(T[] a, Comparator<? super T> order) {
        MergeSort.sort(a, 0, a.length, order);
    }

    public static void sort(int[] a, int from, int to) { sortRange(a, a.length, from, to); }
    public static void sort(long[] a, int from, int to) { sortRange(a, a.length, from, to); }
    public static void sort(double[] a, int from, int to) { sortRange(a, a.length, from, to); }
    public static void sort(float[] a, int from, int to) { sortRange(a, a.length, from, to); }
    public static void sort(char[] a, int from, int to) { sortRange(a, a.length, from, to); }
    public static void sort(short[] a, int from, int to) { sortRange(a, a.length, from, to); }
    public static void sort(byte[] a, int from, int to) { sortRange(a, a.length, from, to); }

    public static void sort(Object[] a, int from, int to) {
        Arrays.<Object>sort(a, from, to, null);
    }

    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
        checkRange(a.length, from, to);
        MergeSort.sort(a, from, to, order);
    }

    // Searching. If the key is absent, the result is -1 minus the index at which it would go.

    static int search(int length, int from, int to, IntUnaryOperator compareWithKey) {
        checkRange(length, from, to);
        int low = from;
        int high = to - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = compareWithKey.applyAsInt(middle);
            if (order == 0) return middle;
            if (order < 0) low = middle + 1;
            else high = middle - 1;
        }
        return -1 - low;
    }

    public static int binarySearch(int[] a, int key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(long[] a, long key) { return binarySearch(a, 0, a.length, key); }

    public static int binarySearch(double[] a, double key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(float[] a, float key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(char[] a, char key) { return binarySearch(a, 0, a.length, key); }

    public static int binarySearch(short[] a, short key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(byte[] a, byte key) { return binarySearch(a, 0, a.length, key); }

    public static int binarySearch(Object[] a, Object key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static <T> int binarySearch(T[] a, T key, Comparator<? super T> order) {
        return Arrays.<T>binarySearch(a, 0, a.length, key, order);
    }

    public static int binarySearch(int[] a, int from, int to, int key) {
        return search(a.length, from, to, i -> Integer.compare(a[i], key));
    }

    public static int binarySearch(long[] a, int from, int to, long key) {
        return search(a.length, from, to, i -> Long.compare(a[i], key));
    }

    public static int binarySearch(double[] a, int from, int to, double key) {
        return search(a.length, from, to, i -> Double.compare(a[i], key));
    }

    public static int binarySearch(float[] a, int from, int to, float key) {
        return search(a.length, from, to, i -> Float.compare(a[i], key));
    }

    public static int binarySearch(char[] a, int from, int to, char key) {
        return search(a.length, from, to, i -> Character.compare(a[i], key));
    }

    public static int binarySearch(short[] a, int from, int to, short key) {
        return search(a.length, from, to, i -> Short.compare(a[i], key));
    }

    public static int binarySearch(byte[] a, int from, int to, byte key) {
        return search(a.length, from, to, i -> Byte.compare(a[i], key));
    }

    public static int binarySearch(Object[] a, int from, int to, Object key) {
        return Arrays.<Object>binarySearch(a, from, to, key, null);
    }

    public static <T> int binarySearch(
            T[] a, int from, int to, T key, Comparator<? super T> order) {
        return search(a.length, from, to, i -> NaturalOrder.unless(order).compare(a[i], key));
    }

    // Filling

    public static void fill(int[] a, int value) { fill(a, 0, a.length, value); }
    public static void fill(long[] a, long value) { fill(a, 0, a.length, value); }
    public static void fill(double[] a, double value) { fill(a, 0, a.length, value); }
    public static void fill(float[] a, float value) { fill(a, 0, a.length, value); }
    public static void fill(char[] a, char value) { fill(a, 0, a.length, value); }
    public static void fill(short[] a, short value) { fill(a, 0, a.length, value); }
    public static void fill(byte[] a, byte value) { fill(a, 0, a.length, value); }
    public static void fill(boolean[] a, boolean value) { fill(a, 0, a.length, value); }
    public static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }

    public static void fill(int[] a, int from, int to, int value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(long[] a, int from, int to, long value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(double[] a, int from, int to, double value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(float[] a, int from, int to, float value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(char[] a, int from, int to, char value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(short[] a, int from, int to, short value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(byte[] a, int from, int to, byte value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(boolean[] a, int from, int to, boolean value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void fill(Object[] a, int from, int to, Object value) {
        checkRange(a.length, from, to);
        for (int i = from; i < to; i++) a[i] = value;
    }

    public static void setAll(int[] a, IntUnaryOperator generator) {
        for (int i = 0; i < a.length; i++) a[i] = generator.applyAsInt(i);
    }

    public static void setAll(long[] a, IntToLongFunction generator) {
        for (int i = 0; i < a.length; i++) a[i] = generator.applyAsLong(i);
    }

    public static void setAll(double[] a, IntToDoubleFunction generator) {
        for (int i = 0; i < a.length; i++) a[i] = generator.applyAsDouble(i);
    }

    public static <T> void setAll(T[] a, IntFunction<? extends T> generator) {
        for (int i = 0; i < a.length; i++) a[i] = generator.apply(i);
    }

    // Copying. A copy that goes past the end is padded with zeros, false or null.

    private static <A> A copy(A array, int length, int from, int count) {
        Object copy = newArrayLike(array, count);
        System.arraycopy(array, from, copy, 0, Math.min(count, length - from));
        return (A) copy;
    }

    private static <A> A slice(A array, int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        return copy(array, length, from, to - from);
    }

    public static int[] copyOf(int[] a, int length) { return copy(a, a.length, 0, length); }
    public static long[] copyOf(long[] a, int length) { return copy(a, a.length, 0, length); }
    public static double[] copyOf(double[] a, int length) { return copy(a, a.length, 0, length); }
    public static float[] copyOf(float[] a, int length) { return copy(a, a.length, 0, length); }
    public static char[] copyOf(char[] a, int length) { return copy(a, a.length, 0, length); }
    public static short[] copyOf(short[] a, int length) { return copy(a, a.length, 0, length); }
    public static byte[] copyOf(byte[] a, int length) { return copy(a, a.length, 0, length); }
    public static boolean[] copyOf(boolean[] a, int length) { return copy(a, a.length, 0, length); }
    public static <T> T[] copyOf(T[] a, int length) { return copy(a, a.length, 0, length); }

    public static int[] copyOfRange(int[] a, int from, int to) {
        return slice(a, a.length, from, to);
    }

    public static long[] copyOfRange(long[] a, int from, int to) {
        return slice(a, a.length, from, to);
    }

    public static double[] copyOfRange(double[] a, int from, int to) {
        return slice(a, a.length, from, to);
    }

    public static float[] copyOfRange(float[] a, int from, int to) {
        return slice(a, a.length, from, to);
    }

    public static char[] copyOfRange(char[] a, int from, int to) {
        return slice(a, a.length, from, to);
    }

    public static short[] copyOfRange(short[] a, int from, int to) {
        return slice(a, a.length, from, to);
    }

    public static byte[] copyOfRange(byte[] a, int from, int to) {
        return slice(a, a.length, from, to);
    }

    public static boolean[] copyOfRange(boolean[] a, int from, int to) {
        return slice(a, a.length, from, to);
    }

    public static <T> T[] copyOfRange(T[] a, int from, int to) {
        return slice(a, a.length, from, to);
    }

    // Comparing

    private static boolean same(Object a, Object b) {
        return a == b || (a != null && b != null && firstDifference(a, b) < 0);
    }

    public static boolean equals(int[] a, int[] b) { return same(a, b); }
    public static boolean equals(long[] a, long[] b) { return same(a, b); }
    public static boolean equals(double[] a, double[] b) { return same(a, b); }
    public static boolean equals(float[] a, float[] b) { return same(a, b); }
    public static boolean equals(char[] a, char[] b) { return same(a, b); }
    public static boolean equals(short[] a, short[] b) { return same(a, b); }
    public static boolean equals(byte[] a, byte[] b) { return same(a, b); }
    public static boolean equals(boolean[] a, boolean[] b) { return same(a, b); }

    public static boolean equals(Object[] a, Object[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) {
            if (!Objects.equals(a[i], b[i])) return false;
        }
        return true;
    }

    public static boolean deepEquals(Object[] a, Object[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) {
            if (a[i] != b[i] && !deepEqual(a[i], b[i])) return false;
        }
        return true;
    }

    private static boolean deepEqual(Object a, Object b) {
        if (a instanceof Object[] && b instanceof Object[]) {
            return deepEquals((Object[]) a, (Object[]) b);
        }
        if (a == null || !a.getClass().isArray()) return a != null && a.equals(b);
        return b != null && a.getClass() == b.getClass() && same(a, b);
    }

    public static int mismatch(int[] a, int[] b) { return firstDifference(a, b); }
    public static int mismatch(long[] a, long[] b) { return firstDifference(a, b); }
    public static int mismatch(double[] a, double[] b) { return firstDifference(a, b); }
    public static int mismatch(float[] a, float[] b) { return firstDifference(a, b); }
    public static int mismatch(char[] a, char[] b) { return firstDifference(a, b); }
    public static int mismatch(short[] a, short[] b) { return firstDifference(a, b); }
    public static int mismatch(byte[] a, byte[] b) { return firstDifference(a, b); }
    public static int mismatch(boolean[] a, boolean[] b) { return firstDifference(a, b); }

    public static int compare(int[] a, int[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        int i = firstDifference(a, b);
        return i < 0 || i == a.length || i == b.length
                ? a.length - b.length
                : Integer.compare(a[i], b[i]);
    }

    public static int compare(long[] a, long[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        int i = firstDifference(a, b);
        return i < 0 || i == a.length || i == b.length
                ? a.length - b.length
                : Long.compare(a[i], b[i]);
    }

    public static int compare(double[] a, double[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        int i = firstDifference(a, b);
        return i < 0 || i == a.length || i == b.length
                ? a.length - b.length
                : Double.compare(a[i], b[i]);
    }

    public static int compare(char[] a, char[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        int i = firstDifference(a, b);
        return i < 0 || i == a.length || i == b.length
                ? a.length - b.length
                : Character.compare(a[i], b[i]);
    }

    // Hashing

    private static int hash(int length, IntUnaryOperator hashAt) {
        int hash = 1;
        for (int i = 0; i < length; i++) hash = 31 * hash + hashAt.applyAsInt(i);
        return hash;
    }

    public static int hashCode(int[] a) { return a == null ? 0 : hash(a.length, i -> a[i]); }
    public static int hashCode(char[] a) { return a == null ? 0 : hash(a.length, i -> a[i]); }
    public static int hashCode(short[] a) { return a == null ? 0 : hash(a.length, i -> a[i]); }
    public static int hashCode(byte[] a) { return a == null ? 0 : hash(a.length, i -> a[i]); }

    public static int hashCode(long[] a) {
        return a == null ? 0 : hash(a.length, i -> Long.hashCode(a[i]));
    }

    public static int hashCode(double[] a) {
        return a == null ? 0 : hash(a.length, i -> Double.hashCode(a[i]));
    }

    public static int hashCode(float[] a) {
        return a == null ? 0 : hash(a.length, i -> Float.hashCode(a[i]));
    }

    public static int hashCode(boolean[] a) {
        return a == null ? 0 : hash(a.length, i -> Boolean.hashCode(a[i]));
    }

    public static int hashCode(Object[] a) { return Objects.hash(a); }

    public static int deepHashCode(Object[] a) {
        return a == null ? 0 : hash(a.length, i -> deepHash(a[i]));
    }

    private static int deepHash(Object element) {
        if (element instanceof Object[] a) return deepHashCode(a);
        if (element instanceof int[] a) return hashCode(a);
        if (element instanceof long[] a) return hashCode(a);
        if (element instanceof double[] a) return hashCode(a);
        if (element instanceof float[] a) return hashCode(a);
        if (element instanceof char[] a) return hashCode(a);
        if (element instanceof short[] a) return hashCode(a);
        if (element instanceof byte[] a) return hashCode(a);
        if (element instanceof boolean[] a) return hashCode(a);
        return Objects.hashCode(element);
    }

    // Writing

    private static String join(int length, IntFunction<String> textAt) {
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < length; i++) text.append(i == 0 ? "" : ", ").append(textAt.apply(i));
        return text.append(']').toString();
    }

    public static String toString(int[] a) {
        return a == null ? "null" : join(a.length, i -> "" + a[i]);
    }

    public static String toString(long[] a) {
        return a == null ? "null" : join(a.length, i -> "" + a[i]);
    }

    public static String toString(double[] a) {
        return a == null ? "null" : join(a.length, i -> "" + a[i]);
    }

    public static String toString(float[] a) {
        return a == null ? "null" : join(a.length, i -> "" + a[i]);
    }

    public static String toString(char[] a) {
        return a == null ? "null" : join(a.length, i -> "" + a[i]);
    }

    public static String toString(short[] a) {
        return a == null ? "null" : join(a.length, i -> "" + a[i]);
    }

    public static String toString(byte[] a) {
        return a == null ? "null" : join(a.length, i -> "" + a[i]);
    }

    public static String toString(boolean[] a) {
        return a == null ? "null" : join(a.length, i -> "" + a[i]);
    }

    public static String toString(Object[] a) {
        return a == null ? "null" : join(a.length, i -> "" + a[i]);
    }

    public static String deepToString(Object[] a) {
        return deepText(a, new java.util.ArrayList<Object>());
    }

    /** An array that is inside itself is written as [...]. */
    private static String deepText(Object element, List<Object> enclosing) {
        if (element instanceof int[] a) return toString(a);
        if (element instanceof long[] a) return toString(a);
        if (element instanceof double[] a) return toString(a);
        if (element instanceof float[] a) return toString(a);
        if (element instanceof char[] a) return toString(a);
        if (element instanceof short[] a) return toString(a);
        if (element instanceof byte[] a) return toString(a);
        if (element instanceof boolean[] a) return toString(a);
        if (!(element instanceof Object[] objects)) return "" + element;
        if (enclosing.contains(objects)) return "[...]";
        enclosing.add(objects);
        String text = join(objects.length, i -> deepText(objects[i], enclosing));
        enclosing.remove(objects);
        return text;
    }
}

package java.lang;

public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1.0 / 0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0;
    public static final double NaN = 0.0 / 0;
    public static final double MAX_VALUE = 1.7976931348623157e308;
    public static final double MIN_NORMAL = 2.2250738585072014e-308;
    public static final double MIN_VALUE = 4.9e-324;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    private final double value;

    public Double(double value) {
        this.value = value;
    }

    public Double(String text) {
        this(parseDouble(text));
    }

    public static Double valueOf(double value) {
        return value;
    }

    public static Double valueOf(String text) {
        return parseDouble(text);
    }

    @Override
    public int intValue() {
        return (int) value;
    }

    @Override
    public long longValue() {
        return (long) value;
    }

    @Override
    public float floatValue() {
        return (float) value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Double box && compare(value, box.value) == 0;
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public int compareTo(Double other) {
        return compare(value, other.value);
    }

    @Override
    public String toString() {
        return "" + value;
    }

    public static String toString(double value) {
        return "" + value;
    }

    public static int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    public static native int compare(double a, double b);

    public static double sum(double a, double b) {
        return a + b;
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }

    public static native double parseDouble(String text);

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static boolean isNaN(double value) {
        return value != value;
    }

    public static boolean isInfinite(double value) {
        return Math.abs(value) == POSITIVE_INFINITY;
    }

    public static boolean isFinite(double value) {
        return Math.abs(value) < POSITIVE_INFINITY;
    }

    public static native long doubleToLongBits(double value);

    public static long doubleToRawLongBits(double value) {
        return doubleToLongBits(value);
    }

    public static native double longBitsToDouble(long bits);
}

package java.lang;

public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1.0f / 0;
    public static final float NEGATIVE_INFINITY = -1.0f / 0;
    public static final float NaN = 0.0f / 0;
    public static final float MAX_VALUE = 3.4028235e38f;
    public static final float MIN_NORMAL = 1.17549435e-38f;
    public static final float MIN_VALUE = 1.4e-45f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private final float value;

    public Float(float value) {
        this.value = value;
    }

    public Float(String text) {
        this(parseFloat(text));
    }

    public Float(double value) {
        this((float) value);
    }

    public static Float valueOf(float value) {
        return value;
    }

    public static Float valueOf(String text) {
        return parseFloat(text);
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
        return value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Float box && compare(value, box.value) == 0;
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public int compareTo(Float other) {
        return compare(value, other.value);
    }

    @Override
    public String toString() {
        return "" + value;
    }

    public static String toString(float value) {
        return "" + value;
    }

    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    public static native int compare(float a, float b);

    public static float sum(float a, float b) {
        return a + b;
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }

    public static native float parseFloat(String text);

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static boolean isNaN(float value) {
        return value != value;
    }

    public static boolean isInfinite(float value) {
        return Math.abs(value) == POSITIVE_INFINITY;
    }

    public static boolean isFinite(float value) {
        return Math.abs(value) < POSITIVE_INFINITY;
    }

    public static native int floatToIntBits(float value);

    public static int floatToRawIntBits(float value) {
        return floatToIntBits(value);
    }

    public static native float intBitsToFloat(int bits);
}

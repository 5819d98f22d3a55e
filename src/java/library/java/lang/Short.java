package java.lang;

public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = 2;

    private final short value;

    public Short(short value) {
        this.value = value;
    }

    public Short(String text) {
        this(parseShort(text));
    }

    /** Boxing shares the objects from -128 to 127. */
    public static Short valueOf(short value) {
        return value;
    }

    public static Short valueOf(String text) {
        return parseShort(text);
    }

    @Override
    public int intValue() {
        return value;
    }

    @Override
    public long longValue() {
        return value;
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
        return other instanceof Short box && value == box.value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public int compareTo(Short other) {
        return compare(value, other.value);
    }

    @Override
    public String toString() {
        return "" + value;
    }

    public static String toString(short value) {
        return "" + value;
    }

    public static int hashCode(short value) {
        return value;
    }

    public static int compare(short a, short b) {
        return a - b;
    }

    public static Short valueOf(String text, int radix) {
        return parseShort(text, radix);
    }

    public static short parseShort(String text) {
        return parseShort(text, 10);
    }

    public static short parseShort(String text, int radix) {
        int wide = Integer.parseInt(text, radix);
        if ((short) wide == wide) return (short) wide;
        throw new NumberFormatException(
                "Value out of range. Value:\"" + text + "\" Radix:" + radix);
    }

    public static int toUnsignedInt(short value) {
        return value & 0xffff;
    }

    public static long toUnsignedLong(short value) {
        return toUnsignedInt(value);
    }
}

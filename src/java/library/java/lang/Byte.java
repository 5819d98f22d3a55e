package java.lang;

public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = 1;

    private final byte value;

    public Byte(byte value) {
        this.value = value;
    }

    public Byte(String text) {
        this(parseByte(text));
    }

    public static Byte valueOf(byte value) {
        return value;
    }

    public static Byte valueOf(String text) {
        return parseByte(text);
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
        return other instanceof Byte box && value == box.value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public int compareTo(Byte other) {
        return compare(value, other.value);
    }

    @Override
    public String toString() {
        return "" + value;
    }

    public static String toString(byte value) {
        return "" + value;
    }

    public static int hashCode(byte value) {
        return value;
    }

    public static int compare(byte a, byte b) {
        return a - b;
    }

    public static Byte valueOf(String text, int radix) {
        return parseByte(text, radix);
    }

    public static byte parseByte(String text) {
        return parseByte(text, 10);
    }

    public static byte parseByte(String text, int radix) {
        int wide = Integer.parseInt(text, radix);
        if ((byte) wide == wide) return (byte) wide;
        throw new NumberFormatException(
                "Value out of range. Value:\"" + text + "\" Radix:" + radix);
    }

    public static int toUnsignedInt(byte value) {
        return value & 0xff;
    }

    public static long toUnsignedLong(byte value) {
        return toUnsignedInt(value);
    }
}

package java.lang;

public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    private final long value;

    public Long(long value) {
        this.value = value;
    }

    public Long(String text) {
        this(parseLong(text));
    }

    /** Boxing shares the objects from -128 to 127. */
    public static Long valueOf(long value) {
        return value;
    }

    public static Long valueOf(String text) {
        return parseLong(text);
    }

    @Override
    public int intValue() {
        return (int) value;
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
        return other instanceof Long box && value == box.value;
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public int compareTo(Long other) {
        return compare(value, other.value);
    }

    @Override
    public String toString() {
        return "" + value;
    }

    public static String toString(long value) {
        return "" + value;
    }

    public static int hashCode(long value) {
        return (int) (value ^ value >>> 32);
    }

    public static int compare(long a, long b) {
        return a < b ? -1 : a == b ? 0 : 1;
    }

    public static long sum(long a, long b) {
        return a + b;
    }

    public static long max(long a, long b) {
        return Math.max(a, b);
    }

    public static long min(long a, long b) {
        return Math.min(a, b);
    }

    public static Long valueOf(String text, int radix) {
        return parseLong(text, radix);
    }

    public static long parseLong(String text) {
        return parseLong(text, 10);
    }

    public static native long parseLong(String text, int radix);

    public static long parseUnsignedLong(String text) {
        return parseUnsignedLong(text, 10);
    }

    public static native long parseUnsignedLong(String text, int radix);

    public static Long decode(String text) {
        return parseLong(Integer.withoutPrefix(text), Integer.radixOf(text));
    }

    public static native String toString(long value, int radix);

    public static String toUnsignedString(long value) {
        return toUnsignedString(value, 10);
    }

    public static native String toUnsignedString(long value, int radix);

    public static String toBinaryString(long value) {
        return toUnsignedString(value, 2);
    }

    public static String toOctalString(long value) {
        return toUnsignedString(value, 8);
    }

    public static String toHexString(long value) {
        return toUnsignedString(value, 16);
    }

    public static int compareUnsigned(long a, long b) {
        return compare(a ^ MIN_VALUE, b ^ MIN_VALUE);
    }

    public static int signum(long value) {
        return compare(value, 0);
    }

    public static native long divideUnsigned(long a, long b);

    public static int bitCount(long bits) {
        return Integer.bitCount((int) bits) + Integer.bitCount((int) (bits >> 32));
    }

    public static int numberOfLeadingZeros(long bits) {
        int high = Integer.numberOfLeadingZeros((int) (bits >> 32));
        return high < 32 ? high : 32 + Integer.numberOfLeadingZeros((int) bits);
    }

    public static long reverse(long bits) {
        return (long) Integer.reverse((int) bits) << 32
                | Integer.toUnsignedLong(Integer.reverse((int) (bits >> 32)));
    }

    public static long reverseBytes(long bits) {
        return (long) Integer.reverseBytes((int) bits) << 32
                | Integer.toUnsignedLong(Integer.reverseBytes((int) (bits >> 32)));
    }

    public static long remainderUnsigned(long a, long b) {
        return a - divideUnsigned(a, b) * b;
    }

    public static int numberOfTrailingZeros(long bits) {
        return bitCount(lowestOneBit(bits) - 1);
    }

    public static long highestOneBit(long bits) {
        return bits == 0 ? 0 : 1L << SIZE - 1 - numberOfLeadingZeros(bits);
    }

    public static long lowestOneBit(long bits) {
        return bits & -bits;
    }

    public static long rotateLeft(long bits, int distance) {
        return bits << distance | bits >>> SIZE - distance;
    }

    public static long rotateRight(long bits, int distance) {
        return rotateLeft(bits, -distance);
    }
}

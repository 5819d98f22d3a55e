package java.lang;

public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7fffffff;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    public Integer(String text) {
        this(parseInt(text));
    }

    /** Boxing shares the objects from -128 to 127. */
    public static Integer valueOf(int value) {
        return value;
    }

    public static Integer valueOf(String text) {
        return parseInt(text);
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
        return other instanceof Integer box && value == box.value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public int compareTo(Integer other) {
        return value < other.value ? -1 : value == other.value ? 0 : 1;
    }

    @Override
    public String toString() {
        return "" + value;
    }

    public static String toString(int value) {
        return "" + value;
    }

    public static int hashCode(int value) {
        return value;
    }

    public static int compare(int a, int b) {
        return a < b ? -1 : a == b ? 0 : 1;
    }

    public static int sum(int a, int b) {
        return a + b;
    }

    public static int max(int a, int b) {
        return Math.max(a, b);
    }

    public static int min(int a, int b) {
        return Math.min(a, b);
    }

    public static Integer valueOf(String text, int radix) {
        return parseInt(text, radix);
    }

    public static int parseInt(String text) {
        return parseInt(text, 10);
    }

    public static native int parseInt(String text, int radix);

    public static int parseUnsignedInt(String text) {
        return parseUnsignedInt(text, 10);
    }

    public static native int parseUnsignedInt(String text, int radix);

    public static Integer decode(String text) {
        return parseInt(withoutPrefix(text), radixOf(text));
    }

    static String withoutPrefix(String number) {
        return number.replaceFirst("^([-+]?)(0[xX]|#)", "$1");
    }

    static int radixOf(String number) {
        return number.matches("[-+]?(0[xX]|#).*") ? 16 : number.matches("[-+]?0.+") ? 8 : 10;
    }

    public static native String toString(int value, int radix);

    public static String toUnsignedString(int value) {
        return toUnsignedString(value, 10);
    }

    public static native String toUnsignedString(int value, int radix);

    public static String toBinaryString(int value) {
        return toUnsignedString(value, 2);
    }

    public static String toOctalString(int value) {
        return toUnsignedString(value, 8);
    }

    public static String toHexString(int value) {
        return toUnsignedString(value, 16);
    }

    public static int compareUnsigned(int a, int b) {
        return compare(a ^ MIN_VALUE, b ^ MIN_VALUE);
    }

    public static int signum(int value) {
        return compare(value, 0);
    }

    public static long toUnsignedLong(int value) {
        return value & 0xffffffffL;
    }

    public static int divideUnsigned(int a, int b) {
        return (int) (toUnsignedLong(a) / toUnsignedLong(b));
    }

    public static native int bitCount(int bits);

    public static native int numberOfLeadingZeros(int bits);

    public static int reverse(int bits) {
        int reversed = 0;
        for (int i = 0; i < SIZE; i++) reversed = reversed << 1 | bits >>> i & 1;
        return reversed;
    }

    public static int reverseBytes(int bits) {
        return bits << 24 | (bits & 0xff00) << 8 | bits >>> 8 & 0xff00 | bits >>> 24;
    }

    public static int remainderUnsigned(int a, int b) {
        return a - divideUnsigned(a, b) * b;
    }

    public static int numberOfTrailingZeros(int bits) {
        return bitCount(lowestOneBit(bits) - 1);
    }

    public static int highestOneBit(int bits) {
        return bits == 0 ? 0 : 1 << SIZE - 1 - numberOfLeadingZeros(bits);
    }

    public static int lowestOneBit(int bits) {
        return bits & -bits;
    }

    public static int rotateLeft(int bits, int distance) {
        return bits << distance | bits >>> SIZE - distance;
    }

    public static int rotateRight(int bits, int distance) {
        return rotateLeft(bits, -distance);
    }
}

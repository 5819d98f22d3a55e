package java.lang;

import java.io.Serializable;

public final class Character implements Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final int MIN_CODE_POINT = 0;
    public static final int MAX_CODE_POINT = 0x10ffff;
    public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;

    private final char value;

    public Character(char value) {
        this.value = value;
    }

    /** Boxing shares the objects for the first 128 characters. */
    public static Character valueOf(char value) {
        return value;
    }

    public char charValue() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Character box && value == box.value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public int compareTo(Character other) {
        return compare(value, other.value);
    }

    @Override
    public String toString() {
        return "" + value;
    }

    public static String toString(char value) {
        return "" + value;
    }

    public static int hashCode(char value) {
        return value;
    }

    public static int compare(char a, char b) {
        return a - b;
    }

    public static native String toString(int codePoint);

    public static native boolean isDigit(char c);
    public static native boolean isDigit(int codePoint);

    public static native boolean isLetter(char c);
    public static native boolean isLetter(int codePoint);

    public static native boolean isLetterOrDigit(char c);
    public static native boolean isLetterOrDigit(int codePoint);

    public static native boolean isUpperCase(char c);
    public static native boolean isUpperCase(int codePoint);

    public static native boolean isLowerCase(char c);
    public static native boolean isLowerCase(int codePoint);

    public static native boolean isWhitespace(char c);
    public static native boolean isWhitespace(int codePoint);

    public static native boolean isSpaceChar(char c);
    public static native boolean isSpaceChar(int codePoint);

    public static native boolean isISOControl(char c);
    public static native boolean isISOControl(int codePoint);

    public static native boolean isJavaIdentifierStart(char c);
    public static native boolean isJavaIdentifierStart(int codePoint);

    public static native boolean isJavaIdentifierPart(char c);
    public static native boolean isJavaIdentifierPart(int codePoint);

    public static native boolean isAlphabetic(int codePoint);

    public static native char toUpperCase(char c);
    public static native int toUpperCase(int codePoint);

    public static native char toLowerCase(char c);
    public static native int toLowerCase(int codePoint);

    public static native int digit(char c, int radix);
    public static native int digit(int codePoint, int radix);

    public static int getNumericValue(char c) {
        return digit(c, MAX_RADIX);
    }

    public static int getNumericValue(int codePoint) {
        return digit(codePoint, MAX_RADIX);
    }

    public static char forDigit(int digit, int radix) {
        if (radix < MIN_RADIX || radix > MAX_RADIX || digit < 0 || digit >= radix) return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static boolean isHighSurrogate(char c) {
        return c >= 0xd800 && c <= 0xdbff;
    }

    public static boolean isLowSurrogate(char c) {
        return c >= 0xdc00 && c <= 0xdfff;
    }

    public static boolean isSurrogate(char c) {
        return isHighSurrogate(c) || isLowSurrogate(c);
    }

    public static boolean isValidCodePoint(int codePoint) {
        return codePoint >= MIN_CODE_POINT && codePoint <= MAX_CODE_POINT;
    }

    public static int charCount(int codePoint) {
        return codePoint < MIN_SUPPLEMENTARY_CODE_POINT ? 1 : 2;
    }

    public static char[] toChars(int codePoint) {
        return toString(codePoint).toCharArray();
    }
}

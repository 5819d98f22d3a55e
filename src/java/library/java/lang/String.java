package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.Formatter;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The machine holds a string's characters. As bytes, they are always UTF-8. */
public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = String::compareToIgnoreCase;

    public String() {
        initialize("");
    }

    public String(String original) {
        initialize(original);
    }

    public String(char[] chars) {
        initialize(valueOf(chars));
    }

    public String(char[] chars, int offset, int count) {
        initialize(valueOf(chars, offset, count));
    }

    public String(int[] codePoints, int offset, int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) text.appendCodePoint(codePoints[offset + i]);
        initialize(text.toString());
    }

    public String(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public String(byte[] bytes, Charset charset) {
        this(bytes);
    }

    public String(byte[] bytes, String charset) throws UnsupportedEncodingException {
        this(bytes);
        if (!Charset.isSupported(charset)) throw new UnsupportedEncodingException(charset);
    }

    public String(byte[] bytes, int offset, int count) {
        initialize(decode(bytes, offset, count));
    }

    public String(StringBuilder builder) {
        initialize(builder.toString());
    }

    public String(StringBuffer buffer) {
        initialize(buffer.toString());
    }

    private native void initialize(String text);

    private static native String decode(byte[] bytes, int offset, int count);

    public native int length();

    public native boolean isEmpty();

    public boolean isBlank() {
        return strip().isEmpty();
    }

    public native char charAt(int index);

    public native int codePointAt(int index);

    public int codePointCount(int start, int end) {
        if (start < 0 || start > end || end > length()) throw new IndexOutOfBoundsException();
        int count = 0;
        for (int i = start; i < end; i += Character.charCount(codePointAt(i))) count++;
        return count;
    }

    public native char[] toCharArray();

    public native void getChars(int start, int end, char[] target, int targetStart);

    public native byte[] getBytes();

    public byte[] getBytes(Charset charset) {
        return getBytes();
    }

    public byte[] getBytes(String charset) throws UnsupportedEncodingException {
        if (!Charset.isSupported(charset)) throw new UnsupportedEncodingException(charset);
        return getBytes();
    }

    @Override
    public native boolean equals(Object other);

    public boolean equalsIgnoreCase(String other) {
        return other != null && compareToIgnoreCase(other) == 0;
    }

    public boolean contentEquals(CharSequence other) {
        return equals(other.toString());
    }

    @Override
    public native int hashCode();

    @Override
    public native int compareTo(String other);

    public native int compareToIgnoreCase(String other);

    public boolean regionMatches(int start, String other, int otherStart, int count) {
        return regionMatches(false, start, other, otherStart, count);
    }

    public boolean regionMatches(
            boolean ignoresCase, int start, String other, int otherStart, int count) {
        if (start < 0 || otherStart < 0) return false;
        if (count > length() - start || count > other.length() - otherStart) return false;
        if (count <= 0) return true;
        String mine = substring(start, start + count);
        String theirs = other.substring(otherStart, otherStart + count);
        return ignoresCase ? mine.equalsIgnoreCase(theirs) : mine.equals(theirs);
    }

    public boolean startsWith(String prefix) {
        return startsWith(prefix, 0);
    }

    public native boolean startsWith(String prefix, int start);

    public boolean endsWith(String suffix) {
        return startsWith(suffix, length() - suffix.length());
    }

    public boolean contains(CharSequence part) {
        return indexOf(part.toString(), 0) >= 0;
    }

    public int indexOf(int codePoint) {
        return indexOf(codePoint, 0);
    }

    public native int indexOf(int codePoint, int start);

    public int indexOf(String part) {
        return indexOf(part, 0);
    }

    public native int indexOf(String part, int start);

    public int lastIndexOf(int codePoint) {
        return lastIndexOf(codePoint, length());
    }

    public native int lastIndexOf(int codePoint, int start);

    public int lastIndexOf(String part) {
        return lastIndexOf(part, length());
    }

    public native int lastIndexOf(String part, int start);

    public String substring(int start) {
        return substring(start, length());
    }

    public native String substring(int start, int end);

    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public String concat(String other) {
        return other.isEmpty() ? this : this + other;
    }

    public native String repeat(int count);

    public String replace(char old, char replacement) {
        return old == replacement ? this : replaceText(valueOf(old), valueOf(replacement));
    }

    public String replace(CharSequence old, CharSequence replacement) {
        return replaceText(old.toString(), replacement.toString());
    }

    private native String replaceText(String old, String replacement);

    public boolean matches(String regex) {
        return Pattern.matches(regex, this);
    }

    public String replaceAll(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceAll(replacement);
    }

    public String replaceFirst(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceFirst(replacement);
    }

    public String[] split(String regex) {
        return split(regex, 0);
    }

    public String[] split(String regex, int limit) {
        return Pattern.compile(regex).split(this, limit);
    }

    public native String toLowerCase();

    public String toLowerCase(Locale locale) {
        return toLowerCase();
    }

    public native String toUpperCase();

    public String toUpperCase(Locale locale) {
        return toUpperCase();
    }

    public native String trim();

    public String strip() {
        return stripLeading().stripTrailing();
    }

    public native String stripLeading();

    public native String stripTrailing();

    public String indent(int spaces) {
        if (isEmpty()) return "";
        StringBuilder result = new StringBuilder();
        for (String line : split("(?<=\n|\r(?!\n))")) {
            line = line.replaceFirst("[\r\n]+", "");
            int blank = line.length() - line.stripLeading().length();
            if (spaces >= 0) result.append(" ".repeat(spaces)).append(line);
            else result.append(line.substring(-Math.max(spaces, -blank)));
            result.append('\n');
        }
        return result.toString();
    }

    public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(this);
    }

    public native String intern();

    @Override
    public String toString() {
        return this;
    }

    public String formatted(Object... arguments) {
        return format(this, arguments);
    }

    public static String format(String format, Object... arguments) {
        return new Formatter().format(format, arguments).toString();
    }

    public static String format(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    public static String join(CharSequence delimiter, CharSequence... parts) {
        StringBuilder joined = new StringBuilder();
        for (int i = 0; i < parts.length; i++) {
            joined.append(i > 0 ? delimiter : "").append(parts[i]);
        }
        return joined.toString();
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
        StringBuilder joined = new StringBuilder();
        CharSequence before = "";
        for (CharSequence part : parts) {
            joined.append(before).append(part);
            before = delimiter;
        }
        return joined.toString();
    }

    public static String valueOf(Object value) {
        return value == null ? "null" : value.toString();
    }

    public static String valueOf(char[] chars) {
        return valueOf(chars, 0, chars.length);
    }

    public static native String valueOf(char[] chars, int offset, int count);

    public static String copyValueOf(char[] chars) {
        return valueOf(chars);
    }

    public static String copyValueOf(char[] chars, int offset, int count) {
        return valueOf(chars, offset, count);
    }

    public static String valueOf(boolean value) {
        return value ? "true" : "false";
    }

    public static String valueOf(char value) {
        return "" + value;
    }

    public static String valueOf(int value) {
        return "" + value;
    }

    public static String valueOf(long value) {
        return "" + value;
    }

    public static native String valueOf(float value);

    public static native String valueOf(double value);
}

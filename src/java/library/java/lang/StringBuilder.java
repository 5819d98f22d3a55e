package java.lang;

import java.io.Serializable;

public final class StringBuilder extends AbstractStringBuilder
        implements Serializable, Comparable<StringBuilder> {
    public StringBuilder() {
        super(16);
    }

    public StringBuilder(int capacity) {
        super(capacity);
    }

    public StringBuilder(String text) {
        super(text.length() + 16);
        append(text);
    }

    public StringBuilder(CharSequence text) {
        this(text.toString());
    }

    public StringBuilder append(String text) {
        add(text == null ? "null" : text);
        return this;
    }

    public StringBuilder append(char c) {
        if (count == value.length) ensureCapacity(count + 1);
        value[count++] = c;
        return this;
    }

    public StringBuilder append(boolean item) {
        return append("" + item);
    }

    public StringBuilder append(int item) {
        return append("" + item);
    }

    public StringBuilder append(long item) {
        return append("" + item);
    }

    public StringBuilder append(float item) {
        return append("" + item);
    }

    public StringBuilder append(double item) {
        return append("" + item);
    }

    public StringBuilder append(Object item) {
        return append(String.valueOf(item));
    }

    public StringBuilder append(CharSequence item) {
        return append(String.valueOf(item));
    }

    public StringBuilder append(StringBuffer item) {
        return append(String.valueOf(item));
    }

    public StringBuilder append(char[] item) {
        return append(String.valueOf(item));
    }

    public StringBuilder append(CharSequence text, int start, int end) {
        return append(part(text, start, end));
    }

    public StringBuilder append(char[] chars, int offset, int length) {
        return append(String.valueOf(chars, offset, length));
    }

    public StringBuilder appendCodePoint(int codePoint) {
        return append(Character.toString(codePoint));
    }

    public StringBuilder insert(int offset, String text) {
        checkOffset(offset);
        splice(offset, offset, text == null ? "null" : text);
        return this;
    }

    public StringBuilder insert(int offset, boolean item) {
        return insert(offset, "" + item);
    }

    public StringBuilder insert(int offset, char item) {
        return insert(offset, "" + item);
    }

    public StringBuilder insert(int offset, int item) {
        return insert(offset, "" + item);
    }

    public StringBuilder insert(int offset, long item) {
        return insert(offset, "" + item);
    }

    public StringBuilder insert(int offset, float item) {
        return insert(offset, "" + item);
    }

    public StringBuilder insert(int offset, double item) {
        return insert(offset, "" + item);
    }

    public StringBuilder insert(int offset, Object item) {
        return insert(offset, String.valueOf(item));
    }

    public StringBuilder insert(int offset, CharSequence item) {
        return insert(offset, String.valueOf(item));
    }

    public StringBuilder insert(int offset, char[] item) {
        return insert(offset, String.valueOf(item));
    }

    public StringBuilder delete(int start, int end) {
        return replace(start, end, "");
    }

    public StringBuilder deleteCharAt(int index) {
        checkIndex(index);
        splice(index, index + 1, "");
        return this;
    }

    public StringBuilder replace(int start, int end, String text) {
        if (end > count) end = count;
        checkRange(start, end);
        splice(start, end, text);
        return this;
    }

    public StringBuilder reverse() {
        reverse(value, count);
        return this;
    }

    @Override
    public int compareTo(StringBuilder other) {
        return CharSequence.compare(this, other);
    }
}

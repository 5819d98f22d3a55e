package java.lang;

import java.io.Serializable;

public final class StringBuffer extends AbstractStringBuilder
        implements Serializable, Comparable<StringBuffer> {
    public StringBuffer() {
        super(16);
    }

    public StringBuffer(int capacity) {
        super(capacity);
    }

    public StringBuffer(String text) {
        super(text.length() + 16);
        append(text);
    }

    public StringBuffer(CharSequence text) {
        this(text.toString());
    }

    public StringBuffer append(String text) {
        add(text == null ? "null" : text);
        return this;
    }

    public StringBuffer append(char c) {
        if (count == value.length) ensureCapacity(count + 1);
        value[count++] = c;
        return this;
    }

    public StringBuffer append(boolean item) {
        return append("" + item);
    }

    public StringBuffer append(int item) {
        return append("" + item);
    }

    public StringBuffer append(long item) {
        return append("" + item);
    }

    public StringBuffer append(float item) {
        return append("" + item);
    }

    public StringBuffer append(double item) {
        return append("" + item);
    }

    public StringBuffer append(Object item) {
        return append(String.valueOf(item));
    }

    public StringBuffer append(CharSequence item) {
        return append(String.valueOf(item));
    }

    public StringBuffer append(StringBuffer item) {
        return append(String.valueOf(item));
    }

    public StringBuffer append(char[] item) {
        return append(String.valueOf(item));
    }

    public StringBuffer append(CharSequence text, int start, int end) {
        return append(part(text, start, end));
    }

    public StringBuffer append(char[] chars, int offset, int length) {
        return append(String.valueOf(chars, offset, length));
    }

    public StringBuffer appendCodePoint(int codePoint) {
        return append(Character.toString(codePoint));
    }

    public StringBuffer insert(int offset, String text) {
        checkOffset(offset);
        splice(offset, offset, text == null ? "null" : text);
        return this;
    }

    public StringBuffer insert(int offset, boolean item) {
        return insert(offset, "" + item);
    }

    public StringBuffer insert(int offset, char item) {
        return insert(offset, "" + item);
    }

    public StringBuffer insert(int offset, int item) {
        return insert(offset, "" + item);
    }

    public StringBuffer insert(int offset, long item) {
        return insert(offset, "" + item);
    }

    public StringBuffer insert(int offset, float item) {
        return insert(offset, "" + item);
    }

    public StringBuffer insert(int offset, double item) {
        return insert(offset, "" + item);
    }

    public StringBuffer insert(int offset, Object item) {
        return insert(offset, String.valueOf(item));
    }

    public StringBuffer insert(int offset, CharSequence item) {
        return insert(offset, String.valueOf(item));
    }

    public StringBuffer insert(int offset, char[] item) {
        return insert(offset, String.valueOf(item));
    }

    public StringBuffer delete(int start, int end) {
        return replace(start, end, "");
    }

    public StringBuffer deleteCharAt(int index) {
        checkIndex(index);
        splice(index, index + 1, "");
        return this;
    }

    public StringBuffer replace(int start, int end, String text) {
        if (end > count) end = count;
        checkRange(start, end);
        splice(start, end, text);
        return this;
    }

    public StringBuffer reverse() {
        reverse(value, count);
        return this;
    }

    @Override
    public int compareTo(StringBuffer other) {
        return CharSequence.compare(this, other);
    }
}

package java.lang;

/** What StringBuilder and StringBuffer share. The text is the first {@code count} characters. */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    char[] value;
    int count;

    AbstractStringBuilder(int capacity) {
        value = new char[capacity];
    }

    public int length() {
        return count;
    }

    public int capacity() {
        return value.length;
    }

    public void ensureCapacity(int least) {
        if (least > value.length) resize(Math.max(least, value.length * 2 + 2));
    }

    public void trimToSize() {
        resize(count);
    }

    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        ensureCapacity(length);
        while (count < length) value[count++] = 0;
        count = length;
    }

    public char charAt(int index) {
        if (index < 0 || index >= count) checkIndex(index);
        return value[index];
    }

    public void setCharAt(int index, char c) {
        checkIndex(index);
        value[index] = c;
    }

    public int codePointAt(int index) {
        checkIndex(index);
        return substring(index, Math.min(index + 2, count)).codePointAt(0);
    }

    public void getChars(int start, int end, char[] target, int targetStart) {
        substring(start, end).getChars(0, end - start, target, targetStart);
    }

    public String substring(int start) {
        return substring(start, count);
    }

    public String substring(int start, int end) {
        checkRange(start, end);
        return String.valueOf(value, start, end - start);
    }

    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public int indexOf(String part) {
        return toString().indexOf(part);
    }

    public int indexOf(String part, int start) {
        return toString().indexOf(part, start);
    }

    public int lastIndexOf(String part) {
        return toString().lastIndexOf(part);
    }

    public int lastIndexOf(String part, int start) {
        return toString().lastIndexOf(part, start);
    }

    @Override
    public String toString() {
        return count == 0 ? "" : String.valueOf(value, 0, count);
    }

    final void add(String text) {
        int length = text.length();
        if (count + length > value.length) ensureCapacity(count + length);
        text.getChars(0, length, value, count);
        count += length;
    }

    /** Puts the text in place of the characters from start up to end. */
    final void splice(int start, int end, String text) {
        int length = text.length();
        int growth = length - (end - start);
        ensureCapacity(count + growth);
        System.arraycopy(value, end, value, end + growth, count - end);
        text.getChars(0, length, value, start);
        count += growth;
    }

    static native void reverse(char[] chars, int count);

    static String part(CharSequence sequence, int start, int end) {
        String text = String.valueOf(sequence);
        if (start >= 0 && start <= end && end <= text.length()) return text.substring(start, end);
        throw new IndexOutOfBoundsException(
                "start " + start + ", end " + end + ", length " + text.length());
    }

    final void checkIndex(int index) {
        if (index < 0 || index >= count) throw outside("index " + index);
    }

    final void checkOffset(int offset) {
        if (offset < 0 || offset > count) throw outside("offset " + offset);
    }

    final void checkRange(int start, int end) {
        if (start < 0 || start > end || end > count) {
            throw outside("start " + start + ", end " + end);
        }
    }

    private RuntimeException outside(String place) {
        return new StringIndexOutOfBoundsException(place + ", length " + count);
    }

    private void resize(int capacity) {
        char[] resized = new char[capacity];
        System.arraycopy(value, 0, resized, 0, count);
        value = resized;
    }
}

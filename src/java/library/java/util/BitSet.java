package java.util;

import java.io.Serializable;

/** A set of small non-negative integers. Bit i of words[w] stands for 32 * w + i. */
public class BitSet implements Cloneable, Serializable {
    private int[] words;

    public BitSet() {
        this(64);
    }

    public BitSet(int capacity) {
        if (capacity < 0) throw new NegativeArraySizeException("nbits < 0: " + capacity);
        words = new int[wordsFor(capacity)];
    }

    /** Room is made 64 bits at a time. */
    private static int wordsFor(int bits) {
        return 2 * ((bits + 63) >>> 6);
    }

    private void makeRoom(int needed) {
        if (needed > words.length) words = Arrays.copyOf(words, Math.max(2 * words.length, needed));
    }

    private int word(int index) {
        return index < words.length ? words[index] : 0;
    }

    private static void checkIndex(String name, int index) {
        if (index < 0) throw new IndexOutOfBoundsException(name + " < 0: " + index);
    }

    private static void checkRange(int from, int to) {
        checkIndex("fromIndex", from);
        checkIndex("toIndex", to);
        if (from > to) {
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        }
    }

    // A shift uses only the low five bits of its distance, so 1 << index is the bit within its
    // word.
    public boolean get(int index) {
        checkIndex("bitIndex", index);
        return (word(index >> 5) & (1 << index)) != 0;
    }

    public void set(int index) {
        checkIndex("bitIndex", index);
        if (index >> 5 >= words.length) makeRoom(wordsFor(index + 1));
        words[index >> 5] |= 1 << index;
    }

    public void clear(int index) {
        if (get(index)) words[index >> 5] ^= 1 << index;
    }

    public void set(int index, boolean value) {
        if (value) set(index);
        else clear(index);
    }

    public void set(int from, int to, boolean value) {
        checkRange(from, to);
        if (value && from < to) makeRoom(wordsFor(to));
        for (int i = from, end = Math.min(to, size()); i < end; i++) set(i, value);
    }

    public void flip(int from, int to) {
        checkRange(from, to);
        if (from < to) makeRoom(wordsFor(to));
        for (int i = from; i < to; i++) flip(i);
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        int end = Math.min(to, length());
        BitSet part = new BitSet(Math.max(end - from, 0));
        for (int i = from; i < end; i++) part.set(i - from, get(i));
        return part;
    }

    public void flip(int index) { set(index, !get(index)); }
    public void set(int from, int to) { set(from, to, true); }
    public void clear(int from, int to) { set(from, to, false); }
    public void clear() { words = new int[words.length]; }
    public int size() { return 32 * words.length; }
    public int length() { return previousSetBit(size() - 1) + 1; }
    public boolean isEmpty() { return nextSetBit(0) < 0; }
    public int nextSetBit(int from) { return next(from, 0); }
    public int nextClearBit(int from) { return next(from, -1); }
    public int previousSetBit(int from) { return previous(from, 0); }
    public int previousClearBit(int from) { return previous(from, -1); }

    /** A search for a clear bit is a search for a set bit in words that are inverted by -1. */
    private int next(int from, int invert) {
        checkIndex("fromIndex", from);
        int index = from >> 5;
        int bits = (word(index) ^ invert) & (-1 << from);
        while (bits == 0 && index < words.length) bits = word(++index) ^ invert;
        return bits == 0 ? -1 : 32 * index + Integer.numberOfTrailingZeros(bits);
    }

    private int previous(int from, int invert) {
        if (from < -1) throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        if (from == -1) return -1;
        int index = from >> 5;
        int bits = (word(index) ^ invert) & (-1 >>> (31 - from));
        while (bits == 0 && index > 0) bits = word(--index) ^ invert;
        return 32 * index + 31 - Integer.numberOfLeadingZeros(bits);
    }

    public int cardinality() {
        int count = 0;
        for (int word : words) count += Integer.bitCount(word);
        return count;
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < words.length; i++) {
            if ((words[i] & other.word(i)) != 0) return true;
        }
        return false;
    }

    public void and(BitSet other) {
        for (int i = 0; i < words.length; i++) words[i] &= other.word(i);
    }

    public void andNot(BitSet other) {
        for (int i = 0; i < words.length; i++) words[i] &= ~other.word(i);
    }

    public void or(BitSet other) {
        makeRoom(wordsFor(other.length()));
        for (int i = 0; i < words.length; i++) words[i] |= other.word(i);
    }

    public void xor(BitSet other) {
        makeRoom(wordsFor(other.length()));
        for (int i = 0; i < words.length; i++) words[i] ^= other.word(i);
    }

    public Object clone() {
        BitSet copy = new BitSet(0);
        copy.words = words.clone();
        return copy;
    }

    public boolean equals(Object other) {
        if (!(other instanceof BitSet set)) return false;
        for (int i = 0; i < Math.max(words.length, set.words.length); i++) {
            if (word(i) != set.word(i)) return false;
        }
        return true;
    }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i += 2) {
            hash ^= ((long) words[i + 1] << 32 | words[i] & 0xFFFFFFFFL) * (i / 2 + 1);
        }
        return Long.hashCode(hash);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = nextSetBit(0); i >= 0; i = nextSetBit(i + 1)) text.add("" + i);
        return text.toString();
    }
}

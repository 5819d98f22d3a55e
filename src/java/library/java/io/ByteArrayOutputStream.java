package java.io;

import java.util.Arrays;

public class ByteArrayOutputStream extends OutputStream {
    private byte[] bytes;
    private int count;

    public ByteArrayOutputStream() {
        this(32);
    }

    public ByteArrayOutputStream(int capacity) {
        bytes = new byte[capacity];
    }

    @Override
    public void write(int b) {
        makeRoom(1);
        bytes[count++] = (byte) b;
    }

    @Override
    public void write(byte[] source, int offset, int length) {
        makeRoom(length);
        System.arraycopy(source, offset, bytes, count, length);
        count += length;
    }

    private void makeRoom(int length) {
        if (count + length > bytes.length) bytes = Arrays.copyOf(bytes, 2 * count + length);
    }

    public void writeTo(OutputStream out) throws IOException {
        out.write(bytes, 0, count);
    }

    public int size() {
        return count;
    }

    public void reset() {
        count = 0;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(bytes, count);
    }

    @Override
    public String toString() {
        return new String(bytes, 0, count);
    }
}

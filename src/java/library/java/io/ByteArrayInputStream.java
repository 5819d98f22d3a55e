package java.io;

public class ByteArrayInputStream extends InputStream {
    private final byte[] bytes;
    private int position;

    public ByteArrayInputStream(byte[] bytes) {
        this.bytes = bytes;
    }

    @Override
    public int read() {
        return available() > 0 ? bytes[position++] & 0xff : -1;
    }

    @Override
    public int read(byte[] target, int offset, int most) {
        if (available() == 0) return -1;
        int count = Math.min(most, available());
        System.arraycopy(bytes, position, target, offset, count);
        position += count;
        return count;
    }

    @Override
    public int available() {
        return bytes.length - position;
    }
}

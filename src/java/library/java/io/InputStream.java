package java.io;

public abstract class InputStream implements Closeable {
    public InputStream() {}

    /** Gives the next byte, from 0 to 255, or -1 at the end. */
    public abstract int read() throws IOException;

    public int read(byte[] target) throws IOException {
        return read(target, 0, target.length);
    }

    public int read(byte[] target, int offset, int most) throws IOException {
        for (int count = 0; count < most; count++) {
            int next = read();
            if (next < 0) return count == 0 ? -1 : count;
            target[offset + count] = (byte) next;
        }
        return most;
    }

    public byte[] readAllBytes() throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] part = new byte[1024];
        for (int count = read(part); count >= 0; count = read(part)) all.write(part, 0, count);
        return all.toByteArray();
    }

    public long skip(long most) throws IOException {
        long count = 0;
        while (count < most && read() >= 0) count++;
        return count;
    }

    public int available() throws IOException {
        return 0;
    }

    public void close() throws IOException {}
}

package java.io;

public abstract class Reader implements Closeable {
    protected Reader() {}

    /** Gives how many characters it read, or -1 at the end. */
    public abstract int read(char[] target, int offset, int most) throws IOException;

    public int read(char[] target) throws IOException {
        return read(target, 0, target.length);
    }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    public long skip(long most) throws IOException {
        long count = 0;
        while (count < most && read() >= 0) count++;
        return count;
    }

    public boolean ready() throws IOException {
        return false;
    }

    public abstract void close() throws IOException;
}

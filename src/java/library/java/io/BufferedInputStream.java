package java.io;

/** Every source of input here is already in memory, so this needs no buffer of its own. */
public class BufferedInputStream extends InputStream {
    protected InputStream in;

    public BufferedInputStream(InputStream in) {
        this.in = in;
    }

    public BufferedInputStream(InputStream in, int size) {
        this(in);
    }

    @Override
    public int read() throws IOException {
        return in.read();
    }

    @Override
    public int read(byte[] target, int offset, int most) throws IOException {
        return in.read(target, offset, most);
    }

    @Override
    public int available() throws IOException {
        return in.available();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}

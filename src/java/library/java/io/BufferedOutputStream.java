package java.io;

public class BufferedOutputStream extends OutputStream {
    protected OutputStream out;
    private final ByteArrayOutputStream waiting = new ByteArrayOutputStream();
    private final int size;

    public BufferedOutputStream(OutputStream out) {
        this(out, 8192);
    }

    public BufferedOutputStream(OutputStream out, int size) {
        this.out = out;
        this.size = size;
    }

    @Override
    public void write(int b) throws IOException {
        if (waiting.size() >= size) passOn();
        waiting.write(b);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
        if (waiting.size() + count > size) passOn();
        waiting.write(bytes, offset, count);
        if (count >= size) passOn();
    }

    private void passOn() throws IOException {
        waiting.writeTo(out);
        waiting.reset();
    }

    @Override
    public void flush() throws IOException {
        passOn();
        out.flush();
    }

    @Override
    public void close() throws IOException {
        flush();
        out.close();
    }
}

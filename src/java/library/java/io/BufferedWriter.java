package java.io;

public class BufferedWriter extends BufferingWriter {
    private final Writer out;

    public BufferedWriter(Writer out) {
        this(out, 8192);
    }

    public BufferedWriter(Writer out, int size) {
        super(size);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.out = out;
    }

    public void newLine() throws IOException {
        write("\n");
    }

    @Override
    void passOn(String text) throws IOException {
        out.write(text);
    }

    @Override
    void flushTarget() throws IOException {
        out.flush();
    }

    @Override
    void closeTarget() throws IOException {
        out.close();
    }
}

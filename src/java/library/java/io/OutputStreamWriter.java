package java.io;

import java.nio.charset.Charset;

public class OutputStreamWriter extends BufferingWriter {
    private final OutputStream out;

    public OutputStreamWriter(OutputStream out) {
        super(8192);
        this.out = out;
    }

    public OutputStreamWriter(OutputStream out, String charset)
            throws UnsupportedEncodingException {
        this(out);
        if (!Charset.isSupported(charset)) throw new UnsupportedEncodingException(charset);
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        this(out);
    }

    @Override
    void passOn(String text) throws IOException {
        if (!text.isEmpty()) out.write(text.getBytes());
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

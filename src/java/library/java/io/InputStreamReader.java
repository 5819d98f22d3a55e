package java.io;

import java.nio.charset.Charset;

public class InputStreamReader extends TextReader {
    private final InputStream in;
    private final byte[] bytes = new byte[1024];

    public InputStreamReader(InputStream in) {
        if (in == null) throw new NullPointerException();
        this.in = in;
    }

    public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException {
        this(in);
        if (!Charset.isSupported(charset)) throw new UnsupportedEncodingException(charset);
    }

    public InputStreamReader(InputStream in, Charset charset) {
        this(in);
    }

    @Override
    String nextText() throws IOException {
        int count = in.read(bytes, 0, bytes.length - 3);
        if (count < 0) return null;
        while (count < bytes.length && endsInsideCharacter(count)) {
            int next = in.read();
            if (next < 0) break;
            bytes[count++] = (byte) next;
        }
        return new String(bytes, 0, count);
    }

    /** The first byte of a character begins with a 1 for each byte, and the others with 10. */
    private boolean endsInsideCharacter(int count) {
        for (int length = 1; length <= Math.min(count, 3); length++) {
            int ones = Integer.numberOfLeadingZeros(~bytes[count - length] << 24);
            if (ones != 1) return ones > length;
        }
        return false;
    }

    @Override
    public boolean ready() throws IOException {
        return hasTextLeft() || in.available() > 0;
    }

    @Override
    public void close() throws IOException {
        markClosed();
        in.close();
    }
}

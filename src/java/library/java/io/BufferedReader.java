package java.io;

public class BufferedReader extends TextReader {
    private final Reader in;
    private final char[] chars = new char[1024];

    public BufferedReader(Reader in) {
        if (in == null) throw new NullPointerException();
        this.in = in;
    }

    public BufferedReader(Reader in, int size) {
        this(in);
    }

    @Override
    String nextText() throws IOException {
        int count = in.read(chars, 0, chars.length);
        return count < 0 ? null : String.valueOf(chars, 0, count);
    }

    /** Gives null at the end. */
    public String readLine() throws IOException {
        if (!hasMore()) return null;
        String line = "";
        do {
            int end = Math.min(endAt('\n'), endAt('\r'));
            line += text.substring(position, end);
            position = end;
        } while (!hasTextLeft() && hasMore());
        if (read() == '\r' && hasMore() && text.charAt(position) == '\n') position++;
        return line;
    }

    private int endAt(char lineBreak) {
        int index = text.indexOf(lineBreak, position);
        return index < 0 ? text.length() : index;
    }

    @Override
    public boolean ready() throws IOException {
        return hasTextLeft() || in.ready();
    }

    @Override
    public void close() throws IOException {
        markClosed();
        in.close();
    }
}

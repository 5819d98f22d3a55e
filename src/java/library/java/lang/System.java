package java.lang;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

public final class System {
    public static InputStream in = new Keyboard();
    public static PrintStream out = new Screen(false);
    public static PrintStream err = new Screen(true);

    private System() {}

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static void setOut(PrintStream stream) {
        out = stream;
    }

    public static void setErr(PrintStream stream) {
        err = stream;
    }

    public static native void arraycopy(
            Object source, int sourceStart, Object target, int targetStart, int count);

    public static native int identityHashCode(Object object);

    public static native long currentTimeMillis();

    public static native long nanoTime();

    public static native void exit(int status);

    /** It is only a request, and the machine collects garbage when it needs to. */
    public static void gc() {}

    public static String lineSeparator() {
        return "\n";
    }

    public static String getProperty(String key) {
        return getProperty(key, null);
    }

    public static String getProperty(String key, String otherwise) {
        return switch (key) {
            case "line.separator" -> "\n";
            case "file.separator" -> "/";
            case "path.separator" -> ":";
            case "file.encoding" -> "UTF-8";
            case "user.dir" -> "/";
            case "java.version" -> "17";
            default -> otherwise;
        };
    }

    /** A program has no environment variables. */
    public static String getenv(String name) {
        return null;
    }

    /** Waits for a line and gives it with its line break, or gives null at the end of the input. */
    private static native String readLine();

    private static native void writeText(String text, boolean isError);

    /** No read goes past the end of a line, so several readers can take turns. */
    private static final class Keyboard extends InputStream {
        private byte[] line = {};
        private int position;
        private boolean isClosed;

        private boolean hasMore() throws IOException {
            if (isClosed) throw new IOException("Stream closed");
            while (position == line.length) {
                String next = readLine();
                if (next == null) return false;
                line = next.getBytes();
                position = 0;
            }
            return true;
        }

        @Override
        public int read() throws IOException {
            return hasMore() ? line[position++] & 0xff : -1;
        }

        @Override
        public int read(byte[] target, int offset, int most) throws IOException {
            if (most > 0 && !hasMore()) return -1;
            int count = Math.min(most, available());
            arraycopy(line, position, target, offset, count);
            position += count;
            return count;
        }

        @Override
        public int available() {
            return line.length - position;
        }

        @Override
        public void close() {
            isClosed = true;
        }
    }

    private static final class Screen extends PrintStream {
        private final boolean isError;
        private boolean isClosed;

        Screen(boolean isError) {
            super(null, false);
            this.isError = isError;
        }

        @Override
        public void print(String text) {
            if (!isClosed) writeText(text == null ? "null" : text, isError);
        }

        @Override
        public void write(byte[] bytes, int offset, int count) {
            print(new String(bytes, offset, count));
        }

        @Override
        public void flush() {}

        @Override
        public void close() {
            isClosed = true;
        }
    }
}

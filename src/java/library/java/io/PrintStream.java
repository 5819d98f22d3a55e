package java.io;

import java.util.Formatter;
import java.util.Locale;

/** Everything that is printed goes through {@code print(String)}. */
public class PrintStream extends OutputStream implements Appendable {
    private final OutputStream out;
    private final boolean flushesAtOnce;
    private boolean hasFailed;

    public PrintStream(OutputStream out) {
        this(out, false);
    }

    public PrintStream(OutputStream out, boolean flushesAtOnce) {
        this.out = out;
        this.flushesAtOnce = flushesAtOnce;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) {
        try {
            out.write(bytes, offset, count);
            if (flushesAtOnce) out.flush();
        } catch (IOException e) {
            hasFailed = true;
        }
    }

    @Override
    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            hasFailed = true;
        }
    }

    @Override
    public void close() {
        try {
            out.close();
        } catch (IOException e) {
            hasFailed = true;
        }
    }

    public boolean checkError() {
        flush();
        return hasFailed;
    }

    public void print(String text) {
        byte[] bytes = String.valueOf(text).getBytes();
        write(bytes, 0, bytes.length);
    }

    public void print(boolean value) {
        print("" + value);
    }

    public void print(char value) {
        print("" + value);
    }

    public void print(int value) {
        print("" + value);
    }

    public void print(long value) {
        print("" + value);
    }

    public void print(float value) {
        print("" + value);
    }

    public void print(double value) {
        print("" + value);
    }

    public void print(char[] chars) {
        print(String.valueOf(chars));
    }

    public void print(Object value) {
        print(String.valueOf(value));
    }

    public void println() {
        println("");
    }

    public void println(String text) {
        print(text + "\n");
    }

    public void println(boolean value) {
        println("" + value);
    }

    public void println(char value) {
        println("" + value);
    }

    public void println(int value) {
        println("" + value);
    }

    public void println(long value) {
        println("" + value);
    }

    public void println(float value) {
        println("" + value);
    }

    public void println(double value) {
        println("" + value);
    }

    public void println(char[] chars) {
        println(String.valueOf(chars));
    }

    public void println(Object value) {
        println(String.valueOf(value));
    }

    public PrintStream format(String format, Object... arguments) {
        new Formatter((Appendable) this).format(format, arguments);
        return this;
    }

    public PrintStream format(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    public PrintStream append(CharSequence text, int start, int end) {
        return append(String.valueOf(text).substring(start, end));
    }

    public PrintStream append(char c) {
        print(c);
        return this;
    }
}

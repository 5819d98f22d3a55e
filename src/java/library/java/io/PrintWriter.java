package java.io;

import java.util.Formatter;
import java.util.Locale;

public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean flushesLines;
    private boolean hasFailed;

    public PrintWriter(Writer out) {
        this(out, false);
    }

    public PrintWriter(Writer out, boolean flushesLines) {
        this.out = out;
        this.flushesLines = flushesLines;
    }

    public PrintWriter(OutputStream out) {
        this(out, false);
    }

    public PrintWriter(OutputStream out, boolean flushesLines) {
        this(new BufferedWriter(new OutputStreamWriter(out)), flushesLines);
    }

    @Override
    public void write(String text) {
        try {
            out.write(text);
        } catch (IOException e) {
            hasFailed = true;
        }
    }

    @Override
    public void write(String text, int offset, int count) {
        write(text.substring(offset, offset + count));
    }

    @Override
    public void write(int c) {
        print((char) c);
    }

    @Override
    public void write(char[] chars) {
        print(chars);
    }

    @Override
    public void write(char[] chars, int offset, int count) {
        write(String.valueOf(chars, offset, count));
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
        write(text == null ? "null" : text);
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
        if (flushesLines) flush();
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

    public PrintWriter format(String format, Object... arguments) {
        new Formatter((Appendable) this).format(format, arguments);
        if (flushesLines) flush();
        return this;
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter printf(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    public PrintWriter append(CharSequence text, int start, int end) {
        return append(String.valueOf(text).substring(start, end));
    }

    public PrintWriter append(char c) {
        print(c);
        return this;
    }
}

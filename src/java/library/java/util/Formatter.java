package java.util;

import java.io.Closeable;
import java.io.IOException;

public final class Formatter implements Closeable {
    private final Appendable out;
    private IOException failure;

    public Formatter() {
        this(new StringBuilder());
    }

    public Formatter(Locale locale) {
        this();
    }

    public Formatter(Appendable out) {
        this.out = out;
    }

    public Formatter(Appendable out, Locale locale) {
        this(out);
    }

    public Formatter format(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    /** The whole format is checked first, but what comes before a wrong argument is written. */
    public Formatter format(String format, Object... arguments) {
        int position = 0;
        int unnumbered = 0;
        int latest = 0;
        for (FormatSpecifier part = FormatSpecifier.parse(format); part != null; part = part.next) {
            write(format.substring(position, part.start));
            position = part.end;
            Object argument = null;
            if (part.takesArgument()) {
                int number = part.argumentNumber;
                if (!part.has('<')) latest = number > 0 ? number : ++unnumbered;
                if (latest == 0 || arguments != null && latest > arguments.length) {
                    throw new MissingFormatArgumentException(part.toString());
                }
                if (arguments != null) argument = arguments[latest - 1];
            }
            write(part.format(argument));
        }
        write(format.substring(position));
        return this;
    }

    private void write(String text) {
        try {
            if (!text.isEmpty()) out.append(text);
        } catch (IOException e) {
            failure = e;
        }
    }

    public Appendable out() {
        return out;
    }

    public IOException ioException() {
        return failure;
    }

    public void close() {
        try {
            if (out instanceof Closeable closeable) closeable.close();
        } catch (IOException e) {
            failure = e;
        }
    }

    @Override
    public String toString() {
        return out.toString();
    }
}

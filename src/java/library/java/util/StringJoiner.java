package java.util;

/** Builds text from parts, with a delimiter between each two. */
public final class StringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private String emptyValue;
    /** Null until the first part is added. */
    private StringBuilder parts;

    public StringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.prefix = textOf(prefix, "prefix");
        this.delimiter = textOf(delimiter, "delimiter");
        this.suffix = textOf(suffix, "suffix");
        emptyValue = this.prefix + this.suffix;
    }

    private static String textOf(CharSequence text, String name) {
        if (text == null) throw new NullPointerException("The " + name + " must not be null");
        return text.toString();
    }

    public StringJoiner setEmptyValue(CharSequence emptyValue) {
        this.emptyValue = textOf(emptyValue, "empty value");
        return this;
    }

    public StringJoiner add(CharSequence part) {
        if (parts == null) parts = new StringBuilder();
        else parts.append(delimiter);
        parts.append(part);
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return other.parts == null ? this : add(other.parts.toString());
    }

    public int length() {
        return toString().length();
    }

    public String toString() {
        return parts == null ? emptyValue : prefix + parts + suffix;
    }
}

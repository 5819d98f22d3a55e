package java.util.regex;

public class PatternSyntaxException extends IllegalArgumentException {
    private final String description;
    private final String pattern;
    private final int index;

    public PatternSyntaxException(String description, String pattern, int index) {
        super(explain(description, pattern, index));
        this.description = description;
        this.pattern = pattern;
        this.index = index;
    }

    private static String explain(String description, String pattern, int index) {
        if (index < 0) return description + "\n" + pattern;
        String pointer = index < pattern.length() ? "\n" + " ".repeat(index) + "^" : "";
        return description + " near index " + index + "\n" + pattern + pointer;
    }

    public String getDescription() {
        return description;
    }

    public String getPattern() {
        return pattern;
    }

    public int getIndex() {
        return index;
    }
}

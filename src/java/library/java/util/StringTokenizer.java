package java.util;

public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean givesDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) {
        this(text, " \t\n\r\f");
    }

    public StringTokenizer(String text, String delimiters) {
        this(text, delimiters, false);
    }

    public StringTokenizer(String text, String delimiters, boolean givesDelimiters) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        this.givesDelimiters = givesDelimiters;
    }

    public boolean hasMoreTokens() {
        return tokenStart(position) < text.length();
    }

    public String nextToken() {
        int start = tokenStart(position);
        if (start == text.length()) throw new NoSuchElementException();
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int i = tokenStart(position); i < text.length(); i = tokenStart(tokenEnd(i))) count++;
        return count;
    }

    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    public Object nextElement() {
        return nextToken();
    }

    private int tokenStart(int index) {
        while (!givesDelimiters && index < text.length() && isDelimiter(index)) index++;
        return index;
    }

    private int tokenEnd(int start) {
        int end = start;
        while (end < text.length() && !isDelimiter(end)) end++;
        return Math.max(end, start + 1);
    }

    private boolean isDelimiter(int index) {
        return delimiters.indexOf(text.charAt(index), 0) >= 0;
    }
}

package java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class Scanner implements Iterator<String>, Closeable {
    private static final String WHITESPACE = "\\p{javaWhitespace}+";
    private static final String LINE_BREAK = "\r\n|[\n\r\\u2028\\u2029\\x85]";
    private static final String DIGITS = "(?:\\d+|[1-9]\\d{0,2}(?:,\\d{3})+)";
    private static final String WHOLE = "[-+]?" + DIGITS;
    private static final String DECIMAL =
            "[-+]?(?:(?:" + DIGITS + "(?:\\.\\d*)?|\\.\\d+)(?:[eE][-+]?\\d+)?|NaN|Infinity)";
    private static final String BOOLEAN = "(?i)true|false";

    /** Null when the scanner was given a string. */
    private Reader source;
    private char[] chars;
    private boolean isAtEnd;
    private boolean isClosed;
    private Pattern delimiter = Pattern.compile(WHITESPACE);
    /** What has been read from the source. The scanner has used it up to the position. */
    private String text = "";
    private int position;
    /** The next token, once it has been found, and where it begins. */
    private String peeked;
    private int tokenStart;

    public Scanner(String text) {
        this.text = Objects.requireNonNull(text);
        isAtEnd = true;
    }

    public Scanner(Reader source) {
        this.source = Objects.requireNonNull(source, "source");
        chars = new char[1024];
    }

    public Scanner(InputStream source) {
        this(new InputStreamReader(source));
    }

    public Scanner(InputStream source, String charset) {
        this(source, Charset.forName(charset));
    }

    public Scanner(InputStream source, Charset charset) {
        this(source);
    }

    public Scanner(File source) throws FileNotFoundException {
        this(new FileReader(source));
    }

    public Scanner(File source, String charset) throws FileNotFoundException {
        this(source);
        Charset.forName(charset);
    }

    public Scanner(File source, Charset charset) throws IOException {
        this(source);
    }

    public Pattern delimiter() {
        return delimiter;
    }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern;
        peeked = null;
        return this;
    }

    public Scanner useDelimiter(String regex) {
        return useDelimiter(Pattern.compile(regex));
    }

    /** Every locale here writes numbers in the same way. */
    public Scanner useLocale(Locale locale) {
        return this;
    }

    public Scanner reset() {
        return useDelimiter(WHITESPACE);
    }

    public boolean hasNextLine() {
        checkOpen();
        return position < text.length() || readMore();
    }

    public String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        int end = lineEnd();
        String line = text.substring(position, end);
        moveTo(Math.min(end + (text.startsWith("\r\n", end) ? 2 : 1), text.length()));
        return line;
    }

    public String findInLine(String regex) {
        return findInLine(Pattern.compile(regex));
    }

    public String findInLine(Pattern pattern) {
        checkOpen();
        int end = lineEnd();
        Matcher matcher = pattern.matcher(text.substring(position, end));
        if (end == position || !matcher.find()) return null;
        moveTo(position + matcher.end());
        return matcher.group();
    }

    public Scanner skip(String regex) {
        return skip(Pattern.compile(regex));
    }

    public Scanner skip(Pattern pattern) {
        hasNextLine();
        Matcher matcher = pattern.matcher(text.substring(position));
        if (!matcher.lookingAt()) throw new NoSuchElementException();
        moveTo(position + matcher.end());
        return this;
    }

    public boolean hasNext() {
        return peek() != null;
    }

    public String next() {
        return accept(expect());
    }

    public boolean hasNext(String regex) {
        return hasNext(Pattern.compile(regex));
    }

    public String next(String regex) {
        return next(Pattern.compile(regex));
    }

    public boolean hasNext(Pattern pattern) {
        String token = peek();
        return token != null && pattern.matcher(token).matches();
    }

    public String next(Pattern pattern) {
        return accept(expect(pattern));
    }

    public boolean hasNextBoolean() {
        return hasNext(BOOLEAN);
    }

    public boolean nextBoolean() {
        return Boolean.parseBoolean(next(BOOLEAN));
    }

    public boolean hasNextByte() {
        return hasNumber(WHOLE, Byte::valueOf);
    }

    public byte nextByte() {
        return nextNumber(WHOLE, Byte::valueOf).byteValue();
    }

    public boolean hasNextShort() {
        return hasNumber(WHOLE, Short::valueOf);
    }

    public short nextShort() {
        return nextNumber(WHOLE, Short::valueOf).shortValue();
    }

    public boolean hasNextInt() {
        return hasNumber(WHOLE, Integer::valueOf);
    }

    public int nextInt() {
        return nextNumber(WHOLE, Integer::valueOf).intValue();
    }

    public boolean hasNextInt(int radix) {
        return hasNumber(wholeIn(radix), digits -> Integer.valueOf(digits, radix));
    }

    public int nextInt(int radix) {
        return nextNumber(wholeIn(radix), digits -> Integer.valueOf(digits, radix)).intValue();
    }

    public boolean hasNextLong() {
        return hasNumber(WHOLE, Long::valueOf);
    }

    public long nextLong() {
        return nextNumber(WHOLE, Long::valueOf).longValue();
    }

    public boolean hasNextBigInteger() {
        return hasNext(WHOLE);
    }

    public BigInteger nextBigInteger() {
        return (BigInteger) nextNumber(WHOLE, BigInteger::new);
    }

    public boolean hasNextFloat() {
        return hasNext(DECIMAL);
    }

    public float nextFloat() {
        return nextNumber(DECIMAL, Float::valueOf).floatValue();
    }

    public boolean hasNextDouble() {
        return hasNext(DECIMAL);
    }

    public double nextDouble() {
        return nextNumber(DECIMAL, Double::valueOf).doubleValue();
    }

    public void close() {
        isClosed = true;
        try {
            if (source != null) source.close();
        } catch (IOException e) {
            isAtEnd = true;
        }
    }

    private static String wholeIn(int radix) {
        return "(?i)[-+]?[" + "0123456789abcdefghijklmnopqrstuvwxyz".substring(0, radix) + "\\d]+";
    }

    private boolean hasNumber(String regex, Function<String, Number> parser) {
        if (!hasNext(regex)) return false;
        try {
            parser.apply(peek().replace(",", ""));
            return true;
        } catch (NumberFormatException e) {
            return false;
        }
    }

    private Number nextNumber(String regex, Function<String, Number> parser) {
        String token = expect(Pattern.compile(regex));
        try {
            Number number = parser.apply(token.replace(",", ""));
            accept(token);
            return number;
        } catch (NumberFormatException e) {
            throw new InputMismatchException(e.getMessage());
        }
    }

    /** Goes past the delimiter, but not past the token, which stays to be read if it is refused. */
    private String expect() {
        String token = peek();
        moveTo(tokenStart);
        if (token == null) throw new NoSuchElementException();
        return token;
    }

    private String expect(Pattern pattern) {
        String token = expect();
        if (!pattern.matcher(token).matches()) throw new InputMismatchException();
        return token;
    }

    private String accept(String token) {
        moveTo(position + token.length());
        return token;
    }

    /** Gives the next token, or null at the end. */
    private String peek() {
        checkOpen();
        if (peeked == null) peeked = findToken();
        return peeked;
    }

    private String findToken() {
        while (true) {
            Matcher delimiters = delimiter.matcher(text);
            boolean isAtDelimiter = delimiters.find(position) && delimiters.start() == position;
            tokenStart = isAtDelimiter ? delimiters.end() : position;
            if (tokenStart < text.length()) {
                boolean isFound = delimiters.find(tokenStart);
                if (isFound && delimiters.end() == tokenStart) isFound = delimiters.find();
                if (isFound) return text.substring(tokenStart, delimiters.start());
            }
            if (!readMore()) return tokenStart < text.length() ? text.substring(tokenStart) : null;
        }
    }

    private int lineEnd() {
        while (true) {
            Matcher breaks = Pattern.compile(LINE_BREAK).matcher(text);
            boolean isFound = breaks.find(position);
            boolean isWhole = isFound && (breaks.end() < text.length() || !text.endsWith("\r"));
            if (isWhole || !readMore()) return isFound ? breaks.start() : text.length();
        }
    }

    private boolean readMore() {
        try {
            int count = isAtEnd ? -1 : source.read(chars, 0, chars.length);
            if (count >= 0) {
                text = text.substring(position) + String.valueOf(chars, 0, count);
                moveTo(0);
                return true;
            }
        } catch (IOException e) {
            // A source that fails counts as having ended.
        }
        isAtEnd = true;
        return false;
    }

    private void moveTo(int index) {
        position = index;
        peeked = null;
    }

    private void checkOpen() {
        if (isClosed) throw new IllegalStateException("Scanner closed");
    }
}

package java.util.regex;

import java.io.Serializable;
import java.util.function.Predicate;

/** The machine translates a pattern for JavaScript's engine, and remembers the latest ones. */
public final class Pattern implements Serializable {
    public static final int UNIX_LINES = 1;
    public static final int CASE_INSENSITIVE = 2;
    public static final int COMMENTS = 4;
    public static final int MULTILINE = 8;
    public static final int LITERAL = 16;
    public static final int DOTALL = 32;
    public static final int UNICODE_CASE = 64;

    // Where a match must lie.
    static final int ANYWHERE = 0;
    static final int AT_START = 1;
    static final int FROM_START_TO_END = 2;

    final String regex;
    final int flags;

    private Pattern(String regex, int flags) {
        this.regex = regex;
        this.flags = flags;
    }

    public static Pattern compile(String regex) {
        return compile(regex, 0);
    }

    public static Pattern compile(String regex, int flags) {
        String[] error = errorIn(regex, flags);
        if (error == null) return new Pattern(regex, flags);
        throw new PatternSyntaxException(error[0], regex, Integer.parseInt(error[1]));
    }

    public static boolean matches(String regex, CharSequence input) {
        return compile(regex).matcher(input).matches();
    }

    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public Matcher matcher(CharSequence input) {
        return new Matcher(this, input);
    }

    public String[] split(CharSequence input) {
        return split(input, 0);
    }

    public String[] split(CharSequence input, int limit) {
        return split(regex, flags, input.toString(), limit);
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }

    public String pattern() {
        return regex;
    }

    public int flags() {
        return flags;
    }

    @Override
    public String toString() {
        return regex;
    }

    /** Gives the description and the index of the first mistake, or null. */
    private static native String[] errorIn(String regex, int flags);

    private static native String[] split(String regex, int flags, String input, int limit);

    /** Gives the start and the end of each group in turn, or null. */
    static native int[] search(String regex, int flags, String input, int start, int where);

    static native int groupCount(String regex, int flags);

    /** Gives the number of the group, or -1. */
    static native int groupNamed(String regex, int flags, String name);
}

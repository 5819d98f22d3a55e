package java.util.regex;

import java.util.function.Function;

public final class Matcher implements MatchResult {
    private final Pattern pattern;
    private String text;
    /** The start and the end of each group of the latest match, or null if it failed. */
    private int[] bounds;
    private int searchStart;
    private int appendStart;

    Matcher(Pattern pattern, CharSequence input) {
        this.pattern = pattern;
        text = input.toString();
    }

    public Pattern pattern() {
        return pattern;
    }

    public Matcher reset() {
        bounds = null;
        searchStart = 0;
        appendStart = 0;
        return this;
    }

    public Matcher reset(CharSequence input) {
        text = input.toString();
        return reset();
    }

    public boolean matches() {
        return search(0, Pattern.FROM_START_TO_END);
    }

    public boolean lookingAt() {
        return search(0, Pattern.AT_START);
    }

    public boolean find() {
        return search(searchStart, Pattern.ANYWHERE);
    }

    public boolean find(int start) {
        if (start < 0 || start > text.length()) {
            throw new IndexOutOfBoundsException("Illegal start index");
        }
        return reset().search(start, Pattern.ANYWHERE);
    }

    private boolean search(int start, int where) {
        bounds = Pattern.search(pattern.regex, pattern.flags, text, start, where);
        if (bounds == null) return false;
        searchStart = bounds[1];
        if (bounds[0] < searchStart) return true;
        // The next search must not find the same empty match.
        boolean isAtEnd = searchStart == text.length();
        searchStart += isAtEnd ? 1 : Character.charCount(text.codePointAt(searchStart));
        return true;
    }

    public int groupCount() {
        return Pattern.groupCount(pattern.regex, pattern.flags);
    }

    public int start() {
        return start(0);
    }

    public int start(int group) {
        checkGroup(group, "No match available");
        return bounds[2 * group];
    }

    public int start(String name) {
        return start(numberOf(name));
    }

    public int end() {
        return end(0);
    }

    public int end(int group) {
        checkGroup(group, "No match available");
        return bounds[2 * group + 1];
    }

    public int end(String name) {
        return end(numberOf(name));
    }

    public String group() {
        return group(0);
    }

    public String group(int group) {
        checkGroup(group, "No match found");
        return start(group) < 0 ? null : text.substring(start(group), end(group));
    }

    public String group(String name) {
        return group(numberOf(name));
    }

    private void checkGroup(int group, String noMatch) {
        if (bounds == null) throw new IllegalStateException(noMatch);
        if (group < 0 || group >= bounds.length / 2) {
            throw new IndexOutOfBoundsException("No group " + group);
        }
    }

    private int numberOf(String name) {
        int group = Pattern.groupNamed(pattern.regex, pattern.flags, name);
        if (group < 0) throw new IllegalArgumentException("No group with name <" + name + ">");
        return group;
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public String replaceAll(String replacement) {
        return replaceAll(match -> replacement);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        if (!find(0)) return text;
        StringBuilder result = new StringBuilder();
        do {
            appendReplacement(result, replacer.apply(this));
        } while (find());
        return appendTail(result).toString();
    }

    public String replaceFirst(String replacement) {
        return find(0) ? replaced(replacement) + text.substring(appendStart) : text;
    }

    public Matcher appendReplacement(StringBuilder result, String replacement) {
        result.append(replaced(replacement));
        return this;
    }

    public Matcher appendReplacement(StringBuffer result, String replacement) {
        result.append(replaced(replacement));
        return this;
    }

    public StringBuilder appendTail(StringBuilder result) {
        return result.append(text.substring(appendStart));
    }

    public StringBuffer appendTail(StringBuffer result) {
        return result.append(text.substring(appendStart));
    }

    /** The text since the previous match, and then what takes the place of this one. */
    private String replaced(String replacement) {
        String result = text.substring(appendStart, start());
        for (int i = 0; i < replacement.length(); ) {
            char c = replacement.charAt(i++);
            if (c == '$') {
                String reference = referenceAt(replacement, i);
                String group = group(numberIn(reference));
                if (group != null) result += group;
                i += reference.length();
            } else if (c == '\\' && i == replacement.length()) {
                throw new IllegalArgumentException("character to be escaped is missing");
            } else {
                result += c == '\\' ? replacement.charAt(i++) : c;
            }
        }
        appendStart = end();
        return result;
    }

    /** A name in braces, or as many digits as make the number of a group. */
    private String referenceAt(String replacement, int start) {
        String rest = replacement.substring(start);
        if (rest.isEmpty()) {
            throw new IllegalArgumentException("Illegal group reference: group index is missing");
        }
        if (rest.startsWith("{")) {
            if (rest.contains("}")) return rest.substring(0, rest.indexOf('}') + 1);
            throw new IllegalArgumentException("named capturing group is missing trailing '}'");
        }
        if (!Character.isDigit(rest.charAt(0))) {
            throw new IllegalArgumentException("Illegal group reference");
        }
        int end = 1;
        while (end < rest.length()
                && Character.isDigit(rest.charAt(end))
                && numberIn(rest.substring(0, end + 1)) <= groupCount()) end++;
        return rest.substring(0, end);
    }

    private int numberIn(String reference) {
        if (!reference.startsWith("{")) return Integer.parseInt(reference);
        String name = reference.substring(1, reference.length() - 1);
        int group = Pattern.groupNamed(pattern.regex, pattern.flags, name);
        if (group < 0) throw new IllegalArgumentException("No group with name " + reference);
        return group;
    }
}

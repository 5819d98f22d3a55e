import java.util.Arrays;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Patterns {
    static void show(Supplier<Object> work) {
        try {
            Object result = work.get();
            System.out.println(result instanceof Object[] array ? Arrays.toString(array) : result);
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
        }
    }

    public static void main(String[] args) {
        Matcher matcher = Pattern.compile("(?<key>\\w+)=(\\d+)?").matcher("a=1 bc=");
        show(() -> matcher.group()); // prints: IllegalStateException: No match found
        show(() -> matcher.find() + matcher.group("key") + matcher.group(2) + matcher.end());
        // prints: truea13
        show(() -> matcher.find() + matcher.group("key") + matcher.group(2) + matcher.start());
        // prints: truebcnull4
        show(() -> matcher.find()); // prints: false
        show(() -> "ab cd".replaceAll("(\\w)(\\w)", "$2$1\\$")); // prints: ba$ dc$
        show(() -> "abc".replaceAll("x*", "-") + "aaa".replaceFirst("a", "b"));
        // prints: -a-b-c-baa
        show(() -> "a".replaceAll("a", "$1")); // prints: IndexOutOfBoundsException: No group 1
        show(() -> "12".matches("\\d") + " " + "1+1".split(Pattern.quote("+")).length);
        // prints: false 2
    }
}

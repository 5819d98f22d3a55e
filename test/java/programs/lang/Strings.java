import java.util.Arrays;
import java.util.function.Supplier;

public class Strings {
    static void show(Supplier<Object> work) {
        try {
            Object result = work.get();
            System.out.println(result instanceof Object[] array ? Arrays.toString(array) : result);
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
        }
    }

    public static void main(String[] args) {
        show(() -> "a,b,,c,,".split(",")); // prints: [a, b, , c]
        show(() -> ",a".split(",", -1)); // prints: [, a]
        show(() -> "a b c".split(" ", 2)); // prints: [a, b c]
        show(() -> "abc".split("")); // prints: [a, b, c]
        show(() -> "a.b".split(".").length); // prints: 0
        show(() -> "a.b".replace(".", "$1") + "ab".replace("", "-")); // prints: a$1b-a-b-
        show(() -> "Aa".hashCode() + " " + "BB".hashCode()); // prints: 2112 2112
        show(() -> "apple".compareTo("apricot") + " " + "a".compareToIgnoreCase("B"));
        // prints: -2 -1
        show(() -> "banana".indexOf("an", 2) + " " + "banana".lastIndexOf('a', 4)); // prints: 3 3
        show(() -> "[" + " \u2003a ".trim().length() + " \u2003a ".strip() + "]"); // prints: [2a]
        show(() -> String.join("-", "a", null, "c")); // prints: a-null-c
        show(() -> "abc".charAt(3));
        // prints: StringIndexOutOfBoundsException: String index out of range: 3
        show(() -> "abc".substring(2, 1));
        // prints: StringIndexOutOfBoundsException: begin 2, end 1, length 3
        show(() -> "abc".repeat(-1)); // prints: IllegalArgumentException: count is negative: -1

        String literal = "hi";
        show(() -> (new String(literal) == literal) + " " + (new String(literal).intern() == literal));
        // prints: false true
        show(() -> (literal.substring(0) == literal) + " " + (literal.toLowerCase() == literal));
        // prints: true true
        show(() -> new String(new char[] {'a', 'b', 'c'}, 1, 2) + "\u00e9".getBytes().length);
        // prints: bc2

        show(() -> new StringBuilder("abc").insert(1, 2.5).deleteCharAt(0).reverse());
        // prints: cb5.2
        show(() -> new StringBuffer("abcdef").replace(1, 99, "!").append(new char[] {'x'}));
        // prints: a!x
        show(() -> new StringBuilder("a\ud83d\ude00").reverse().codePointAt(0)); // prints: 128512
        show(() -> new StringBuilder().append("x".repeat(17)).capacity()); // prints: 34
        show(() -> new StringBuilder("ab").deleteCharAt(2));
        // prints: StringIndexOutOfBoundsException: index 2, length 2
    }
}

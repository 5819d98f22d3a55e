import java.util.function.Supplier;

public class Identity {
    static final String PREFIX = "h";

    static Supplier<String> constant() {
        return () -> "same";
    }

    static Supplier<String> capturing(String text) {
        return () -> text;
    }

    static boolean isCached(int value) {
        Integer first = value, second = value;
        return first == second;
    }

    public static void main(String[] args) {
        System.out.println(isCached(-129) + " " + isCached(-128) + " " + isCached(127) + " " + isCached(128));
        // prints: false true true false
        Long small = 127L, alsoSmall = 127L, large = 128L, alsoLarge = 128L;
        Character ascii = '\177', alsoAscii = '\177', latin = '\200', alsoLatin = '\200';
        Double one = 1.0, alsoOne = 1.0;
        System.out.println((small == alsoSmall) + " " + (large == alsoLarge) + " " + (one == alsoOne));
        // prints: true false false
        System.out.println((ascii == alsoAscii) + " " + (latin == alsoLatin) + " " + ((Boolean) true == Boolean.TRUE));
        // prints: true false true
        Integer counter = 126, alias = counter;
        counter++;
        System.out.println(alias + " " + (counter == Integer.valueOf(127))); // prints: 126 true

        String tail = "i", made = PREFIX + tail;
        System.out.println(("hi" == PREFIX + "i") + " " + ("hi" == made) + " " + ("hi" == made.intern()));
        // prints: true false true
        System.out.println((new String("hi") == "hi") + " " + (tail + "" == tail));
        // prints: false false
        System.out.println((constant() == constant()) + " " + (capturing("") == capturing("")));
        // prints: true false
    }
}

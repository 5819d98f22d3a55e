import java.util.Arrays;
import java.util.function.Supplier;

public class ClassObjects {
    enum Suit { HEARTS, SPADES {} }

    static void show(Supplier<Object> work) {
        try {
            Object result = work.get();
            System.out.println(result instanceof Object[] array ? Arrays.toString(array) : result);
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
        }
    }

    public static void main(String[] args) {
        show(() -> Arrays.toString(Suit.class.getEnumConstants())); // prints: [HEARTS, SPADES]
        show(() -> Suit.SPADES.getClass().getName() + " " + Suit.SPADES.getDeclaringClass());
        // prints: ClassObjects$Suit$1 class ClassObjects$Suit
        show(() -> Suit.valueOf("CUPS"));
        // prints: IllegalArgumentException: No enum constant ClassObjects.Suit.CUPS
        show(() -> int[][].class.getName() + " " + int[][].class.getSimpleName());
        // prints: [[I int[][]
        show(() -> Suit[].class.getCanonicalName() + " " + new Object() {}.getClass().getCanonicalName());
        // prints: ClassObjects.Suit[] null
        show(() -> Comparable.class + " " + Integer.class.getSuperclass());
        // prints: interface java.lang.Comparable class java.lang.Number
        show(() -> Number.class.isInstance(1) + " " + Number.class.isInstance("1"));
        // prints: true false
        show(() -> String.class.cast(1));
        // prints: ClassCastException: Cannot cast java.lang.Integer to java.lang.String
    }
}

import java.util.*;
import java.util.function.*;

public class NullMessages {
    static NullMessages shared;
    NullMessages next;
    int count;
    Integer boxed;
    int[] numbers;

    enum Suit { HEARTS }

    class Inner {}

    static NullMessages find(int index, String name, List<String> among) {
        return null;
    }

    void visit() {}

    static void show(Runnable action) {
        try {
            action.run();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }

    public static void main(String[] args) {
        NullMessages none = null, one = new NullMessages();
        boolean[][] flags = new boolean[2][];
        String text = null;
        Suit suit = null;
        List<String> names = null;
        int row = args.length;
        show(() -> none.count = 1); // prints: Cannot assign field "count" because "none" is null
        show(() -> one.next.count++);
        // prints: Cannot read field "count" because "one.next" is null
        show(() -> shared.visit());
        // prints: Cannot invoke "NullMessages.visit()" because "NullMessages.shared" is null
        show(() -> find(1, "", names).visit());
        // prints: Cannot invoke "NullMessages.visit()" because the return value of "NullMessages.find(int, String, java.util.List)" is null
        show(() -> one.numbers[0] = 1);
        // prints: Cannot store to int array because "one.numbers" is null
        show(() -> System.out.println(flags[row][0]));
        // prints: Cannot load from byte/boolean array because "flags[row]" is null
        show(() -> System.out.println(flags[row + 1].length));
        // prints: Cannot read the array length because "flags[...]" is null
        show(() -> one.count = one.boxed);
        // prints: Cannot invoke "java.lang.Integer.intValue()" because "one.boxed" is null
        show(() -> one.count = new HashMap<String, Integer>().get(""));
        // prints: Cannot invoke "java.lang.Integer.intValue()" because the return value of "java.util.HashMap.get(Object)" is null
        show(() -> none.toString());
        // prints: Cannot invoke "Object.toString()" because "none" is null
        show(() -> one.numbers.clone());
        // prints: Cannot invoke "[I.clone()" because "one.numbers" is null
        show(() -> ((String) (Object) text).length());
        // prints: Cannot invoke "String.length()" because "text" is null
        show(() -> (row > 0 ? one : none).visit()); // prints: Cannot invoke "NullMessages.visit()"
        show(() -> { switch (suit) { case HEARTS: } });
        // prints: Cannot invoke "NullMessages$Suit.ordinal()" because "suit" is null
        show(() -> { for (String name : names) {} });
        // prints: Cannot invoke "java.util.List.iterator()" because "names" is null
        show(() -> { RuntimeException missing = null; throw missing; });
        // prints: Cannot throw exception because "missing" is null
        show(() -> none.new Inner()); // prints: null
        show(() -> { IntSupplier length = text::length; }); // prints: null
        show(() -> ((Consumer<String>) String::length).accept(null)); // prints: null
        text.charAt(0); // throws: java.lang.NullPointerException: Cannot invoke "String.charAt(int)" because "text" is null
    }
}

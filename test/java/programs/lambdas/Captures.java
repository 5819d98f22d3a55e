import java.util.*;
import java.util.function.*;

public class Captures {
    interface Shout extends UnaryOperator<String> {
        String apply(String text);
    }

    int total;

    IntConsumer adder(long scale) {
        return amount -> {
            Runnable add = () -> total += amount * scale;
            add.run();
        };
    }

    public static void main(String[] args) {
        List<IntSupplier> suppliers = new ArrayList<>();
        for (int i : new int[] {1, 2, 3}) suppliers.add(() -> i * i);
        System.out.println(suppliers.get(0).getAsInt() + suppliers.get(2).getAsInt());
        // prints: 10

        Captures captures = new Captures();
        captures.adder(10).accept(4);
        System.out.println(captures.total); // prints: 40

        String word = "before";
        Supplier<String> bound = word::toUpperCase;
        word = "after";
        IntFunction<int[]> maker = int[]::new;
        Function<String, StringBuilder> builder = StringBuilder::new;
        System.out.println(bound.get() + maker.apply(2).length + builder.andThen(StringBuilder::reverse).apply(word));
        // prints: BEFORE2retfa

        Comparator<String> byLength = (a, b) -> a.length() - b.length();
        System.out.println(byLength.reversed().compare("a", "bb") + " " + byLength.equals(byLength));
        // prints: 1 true

        Function raw = (Shout) text -> text + "!";
        try {
            raw.apply(1);
        } catch (ClassCastException e) {
            System.out.println("not a String"); // prints: not a String
        }
    }
}

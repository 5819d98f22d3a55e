import java.util.*;

public class Faults {
    interface Shape {}

    static class Name implements Comparable<Name> {
        public int compareTo(Name other) {
            return 0;
        }
    }

    static void show(Runnable action) {
        try {
            action.run();
            System.out.println("nothing");
        } catch (RuntimeException | Error e) {
            System.out.println(e);
        }
    }

    static int said(int value) {
        System.out.print("said " + value + ", ");
        return value;
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        int zero = args.length;
        int[] three = new int[3];
        Object text = "", number = 1, objects = new Object[0], ints = three, name = new Name();
        show(() -> said(1 / zero)); // prints: java.lang.ArithmeticException: / by zero
        show(() -> said((int) (1L % zero))); // prints: java.lang.ArithmeticException: / by zero
        show(() -> System.out.print(1.0 / zero + " ")); // prints: Infinity nothing
        show(() -> said(three[-1]));
        // prints: java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 3
        show(() -> three[3] = said(4));
        // prints: said 4, java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3
        show(() -> three[3] += said(4));
        // prints: java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3
        show(() -> said("abc".charAt(3)));
        // prints: java.lang.StringIndexOutOfBoundsException: String index out of range: 3
        show(() -> said(new int[0][-2].length));
        // prints: java.lang.NegativeArraySizeException: -2
        show(() -> said(new int[Integer.MAX_VALUE].length));
        // prints: java.lang.OutOfMemoryError: Requested array size exceeds VM limit
        show(() -> ((Object[]) new String[1])[0] = number);
        // prints: java.lang.ArrayStoreException: java.lang.Integer
        show(() -> ((Object[][]) new Number[1][])[0] = new Integer[0]); // prints: nothing
        show(() -> ((Name) text).hashCode());
        // prints: java.lang.ClassCastException: class java.lang.String cannot be cast to class Faults$Name (java.lang.String is in module java.base of loader 'bootstrap'; Faults$Name is in unnamed module of loader 'app')
        show(() -> ((String) number).length());
        // prints: java.lang.ClassCastException: class java.lang.Integer cannot be cast to class java.lang.String (java.lang.Integer and java.lang.String are in module java.base of loader 'bootstrap')
        show(() -> ((Shape) name).hashCode());
        // prints: java.lang.ClassCastException: class Faults$Name cannot be cast to class Faults$Shape (Faults$Name and Faults$Shape are in unnamed module of loader 'app')
        show(() -> said(((Name[]) objects).length));
        // prints: java.lang.ClassCastException: class [Ljava.lang.Object; cannot be cast to class [LFaults$Name; ([Ljava.lang.Object; is in module java.base of loader 'bootstrap'; [LFaults$Name; is in unnamed module of loader 'app')
        show(() -> said(((Object[]) ints).length));
        // prints: java.lang.ClassCastException: class [I cannot be cast to class [Ljava.lang.Object; ([I and [Ljava.lang.Object; are in module java.base of loader 'bootstrap')
        show(() -> ((Comparable) name).compareTo(text));
        // prints: java.lang.ClassCastException: class java.lang.String cannot be cast to class Faults$Name (java.lang.String is in module java.base of loader 'bootstrap'; Faults$Name is in unnamed module of loader 'app')

        List<String> words = new ArrayList<>();
        ((List) words).add(5);
        show(() -> words.get(0)); // prints: nothing
        show(() -> words.forEach(word -> said(0)));
        // prints: java.lang.ClassCastException: class java.lang.Integer cannot be cast to class java.lang.String (java.lang.Integer and java.lang.String are in module java.base of loader 'bootstrap')
        String first = words.get(0); // throws: java.lang.ClassCastException: class java.lang.Integer cannot be cast to class java.lang.String (java.lang.Integer and java.lang.String are in module java.base of loader 'bootstrap')
    }
}

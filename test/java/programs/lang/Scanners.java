import java.util.Arrays;
import java.util.Scanner;
import java.util.function.Supplier;

// input: 3
// input: three 2.5
// input: 1,000 99999999999 left
public class Scanners {
    static void show(Supplier<Object> work) {
        try {
            Object result = work.get();
            System.out.println(result instanceof Object[] array ? Arrays.toString(array) : result);
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
        }
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println(keyboard.nextInt() + "[" + keyboard.nextLine() + "]"); // prints: 3[]
        show(() -> keyboard.nextInt()); // prints: InputMismatchException: null
        show(() -> keyboard.next() + " " + keyboard.nextDouble() + " " + keyboard.nextLong());
        // prints: three 2.5 1000
        show(() -> keyboard.nextInt());
        // prints: InputMismatchException: For input string: "99999999999"
        show(() -> keyboard.nextLine()); // prints: 99999999999 left
        show(() -> keyboard.nextLine()); // prints: NoSuchElementException: No line found

        Scanner cells = new Scanner("a,,7").useDelimiter(",");
        System.out.println(cells.next() + "[" + cells.next() + "]" + cells.hasNextInt());
        // prints: a[]true
        cells.close();
        show(() -> cells.next()); // prints: IllegalStateException: Scanner closed

        keyboard.close();
        show(() -> new Scanner(System.in).next()); // prints: NoSuchElementException: null
    }
}

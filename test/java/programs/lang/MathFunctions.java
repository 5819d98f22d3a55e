import java.util.Arrays;
import java.util.function.Supplier;

public class MathFunctions {
    static void show(Supplier<Object> work) {
        try {
            Object result = work.get();
            System.out.println(result instanceof Object[] array ? Arrays.toString(array) : result);
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
        }
    }

    public static void main(String[] args) {
        show(() -> Math.round(-2.5) + " " + Math.rint(2.5) + " " + Math.round(1e30));
        // prints: -2 2.0 9223372036854775807
        show(() -> Math.abs(Integer.MIN_VALUE)); // prints: -2147483648
        show(() -> Math.floorMod(-7, 3) + " " + Math.floorDiv(-7, 3)); // prints: 2 -3
        show(() -> Math.floorMod(1, 0)); // prints: ArithmeticException: / by zero
        show(() -> Math.multiplyExact(1L << 32, 1L << 31));
        // prints: ArithmeticException: long overflow
        show(() -> Math.addExact(Integer.MAX_VALUE, 1));
        // prints: ArithmeticException: integer overflow
        show(() -> Math.pow(10, 15) + " " + Math.pow(2, -2) + " " + Math.hypot(3, 4));
        // prints: 1.0E15 0.25 5.0
        show(() -> Math.log10(1000) + " " + Math.exp(0) + " " + Math.log(1) + " " + Math.log(-1));
        // prints: 3.0 1.0 0.0 NaN
        show(() -> Math.sin(Math.PI) + " " + Math.cos(Math.PI) + " " + Math.tan(Math.PI / 4));
        // prints: 1.2246467991473532E-16 -1.0 0.9999999999999999
        show(() -> StrictMath.log(3)); // prints: 1.0986122886681096
    }
}

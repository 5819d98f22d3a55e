import java.util.Arrays;
import java.util.function.Supplier;

public class Parsing {
    static void show(Supplier<Object> work) {
        try {
            Object result = work.get();
            System.out.println(result instanceof Object[] array ? Arrays.toString(array) : result);
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
        }
    }

    public static void main(String[] args) {
        show(() -> Integer.parseInt("-2147483648") + Integer.parseInt("+ff", 16));
        // prints: -2147483393
        show(() -> Integer.parseInt("2147483648"));
        // prints: NumberFormatException: For input string: "2147483648"
        show(() -> Integer.parseInt("12", 2));
        // prints: NumberFormatException: For input string: "12" under radix 2
        show(() -> Integer.parseInt(null));
        // prints: NumberFormatException: Cannot parse null string
        show(() -> Long.parseLong("9223372036854775807")); // prints: 9223372036854775807
        show(() -> Byte.parseByte("128"));
        // prints: NumberFormatException: Value out of range. Value:"128" Radix:10
        show(() -> Integer.decode("0x1F") + " " + Integer.decode("-010")); // prints: 31 -8
        show(() -> Double.parseDouble(" 1e3d ") + " " + Float.parseFloat(".1"));
        // prints: 1000.0 0.1
        show(() -> Double.parseDouble("1.2.3")); // prints: NumberFormatException: multiple points
        show(() -> Double.parseDouble("")); // prints: NumberFormatException: empty String
        show(() -> Integer.toBinaryString(-8) + " " + Long.toHexString(-1));
        // prints: 11111111111111111111111111111000 ffffffffffffffff
        show(() -> Integer.bitCount(-1) + " " + Long.numberOfTrailingZeros(1L << 40));
        // prints: 32 40
        show(() -> Double.compare(0.0, -0.0) + " " + Double.valueOf(1.5).hashCode());
        // prints: 1 1073217536
        show(() -> Character.isLetter('\u00e9') + " " + Character.getNumericValue('b'));
        // prints: true 11
    }
}

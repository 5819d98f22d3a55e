import java.util.Arrays;
import java.util.function.Supplier;

public class Formats {
    static void show(Supplier<Object> work) {
        try {
            Object result = work.get();
            System.out.println(result instanceof Object[] array ? Arrays.toString(array) : result);
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
        }
    }

    public static void main(String[] args) {
        show(() -> String.format("[%5d][%-5d][%05d][%+d][%,d][%(d]", 1, 2, -3, 4, 1234567, -6));
        // prints: [    1][2    ][-0003][+4][1,234,567][(6)]
        show(() -> String.format("%x %#X %o %x", -1, 255, 8, (byte) -2));
        // prints: ffffffff 0XFF 10 fe
        show(() -> String.format("%.2f %.0f %,.1f %e", 1.005, 2.5, 12345.67, 0.00123));
        // prints: 1.01 3 12,345.7 1.230000e-03
        show(() -> String.format("[%08.2f][%6.1f][%f]", -3.14159, Double.NaN, 0.1f));
        // prints: [-0003.14][   NaN][0.100000]
        show(() -> String.format("[%4s][%-4s][%.1S][%c][%b][%%]", "a", null, "bc", 65, ""));
        // prints: [   a][null][B][A][true][%]
        show(() -> String.format("%2$s %1$s %<s %s", "a", "b")); // prints: b a a a
        show(() -> String.format("%d", 1.5));
        // prints: IllegalFormatConversionException: d != java.lang.Double
        show(() -> String.format("%s %5s", 1));
        // prints: MissingFormatArgumentException: Format specifier '%5s'
        show(() -> String.format("%i", 1));
        // prints: UnknownFormatConversionException: Conversion = 'i'
        show(() -> String.format("%-d", 1)); // prints: MissingFormatWidthException: %-d
        show(() -> String.format("%.1d", 1)); // prints: IllegalFormatPrecisionException: 1
    }
}

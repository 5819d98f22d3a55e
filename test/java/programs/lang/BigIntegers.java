import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Supplier;

public class BigIntegers {
    static void show(Supplier<Object> work) {
        try {
            Object result = work.get();
            System.out.println(result instanceof Object[] array ? Arrays.toString(array) : result);
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
        }
    }

    public static void main(String[] args) {
        BigInteger big = BigInteger.TWO.pow(100);
        BigInteger seven = BigInteger.valueOf(7);
        show(() -> big.add(new BigInteger("-ff", 16))); // prints: 1267650600228229401496703205121
        show(() -> big.negate().mod(seven) + " " + big.negate().remainder(seven)); // prints: 5 -2
        show(() -> big.sqrt() + " " + big.bitLength() + " " + big.hashCode());
        // prints: 1125899906842624 101 476656
        show(() -> seven.modInverse(big).multiply(seven).mod(big)); // prints: 1
        show(() -> seven.modPow(big, BigInteger.valueOf(1009))); // prints: 142
        show(() -> big.nextProbablePrime().subtract(big)); // prints: 277
        show(() -> big.longValue() + " " + big.doubleValue()); // prints: 0 1.2676506002282294E30
        show(() -> big.intValueExact()); // prints: ArithmeticException: BigInteger out of int range
        show(() -> big.divide(BigInteger.ZERO));
        // prints: ArithmeticException: BigInteger divide by zero
        show(() -> new BigInteger("")); // prints: NumberFormatException: Zero length BigInteger
    }
}

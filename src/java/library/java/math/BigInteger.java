package java.math;

import java.util.Random;

/** The machine holds the value. */
public class BigInteger extends Number implements Comparable<BigInteger> {
    public static final BigInteger ZERO = valueOf(0);
    public static final BigInteger ONE = valueOf(1);
    public static final BigInteger TWO = valueOf(2);
    public static final BigInteger TEN = valueOf(10);

    public BigInteger(String text) {
        parse(text, 10);
    }

    public BigInteger(String text, int radix) {
        parse(text, radix);
    }

    public BigInteger(int bits, Random random) {
        if (bits < 0) throw new IllegalArgumentException("numBits must be non-negative");
        byte[] bytes = new byte[(bits + 7) / 8];
        random.nextBytes(bytes);
        parse(unsigned(bytes).mod(ONE.shiftLeft(bits)).toString(16), 16);
    }

    public BigInteger(byte[] bytes) {
        if (bytes.length == 0) throw new NumberFormatException("Zero length BigInteger");
        BigInteger signBit = bytes[0] < 0 ? ONE.shiftLeft(8 * bytes.length) : ZERO;
        parse(unsigned(bytes).subtract(signBit).toString(16), 16);
    }

    public BigInteger(int signum, byte[] magnitude) {
        parse(unsigned(magnitude).multiply(valueOf(signum)).toString(16), 16);
    }

    private native void parse(String text, int radix);

    private static BigInteger unsigned(byte[] bytes) {
        BigInteger value = ZERO;
        for (byte b : bytes) value = value.shiftLeft(8).or(valueOf(b & 0xff));
        return value;
    }

    public static native BigInteger valueOf(long value);

    public native BigInteger add(BigInteger other);

    public native BigInteger subtract(BigInteger other);

    public native BigInteger multiply(BigInteger other);

    public native BigInteger divide(BigInteger divisor);

    public native BigInteger remainder(BigInteger divisor);

    public BigInteger[] divideAndRemainder(BigInteger divisor) {
        return new BigInteger[] {divide(divisor), remainder(divisor)};
    }

    public native BigInteger pow(int exponent);

    public native BigInteger gcd(BigInteger other);

    public BigInteger negate() {
        return ZERO.subtract(this);
    }

    public BigInteger abs() {
        return signum() < 0 ? negate() : this;
    }

    public int signum() {
        return compareTo(ZERO);
    }

    public BigInteger min(BigInteger other) {
        return compareTo(other) < 0 ? this : other;
    }

    public BigInteger max(BigInteger other) {
        return compareTo(other) > 0 ? this : other;
    }

    /** Newton's method, coming down from above. */
    public BigInteger sqrt() {
        if (signum() < 0) throw new ArithmeticException("Negative BigInteger");
        BigInteger root = ONE.shiftLeft(bitLength() / 2 + 1);
        while (root.multiply(root).compareTo(this) > 0) root = root.add(divide(root)).shiftRight(1);
        return root;
    }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.signum() <= 0) {
            throw new ArithmeticException("BigInteger: modulus not positive");
        }
        BigInteger remainder = remainder(modulus);
        return remainder.signum() < 0 ? remainder.add(modulus) : remainder;
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        BigInteger base = exponent.signum() < 0 ? modInverse(modulus) : mod(modulus);
        return base.powerWithin(exponent.abs(), modulus);
    }

    private native BigInteger powerWithin(BigInteger exponent, BigInteger modulus);

    /** Euclid's algorithm, keeping each remainder as a multiple of this number. */
    public BigInteger modInverse(BigInteger modulus) {
        BigInteger remainder = mod(modulus), multiple = ONE;
        BigInteger earlier = modulus, earlierMultiple = ZERO;
        while (remainder.signum() != 0) {
            BigInteger[] division = earlier.divideAndRemainder(remainder);
            BigInteger nextMultiple = earlierMultiple.subtract(division[0].multiply(multiple));
            earlier = remainder;
            earlierMultiple = multiple;
            remainder = division[1];
            multiple = nextMultiple;
        }
        if (!earlier.equals(ONE)) throw new ArithmeticException("BigInteger not invertible.");
        return earlierMultiple.mod(modulus);
    }

    /** The Miller-Rabin test, whose bases here make it certain for numbers of up to 81 bits. */
    public boolean isProbablePrime(int certainty) {
        if (certainty <= 0) return true;
        BigInteger n = abs();
        if (n.compareTo(TWO) < 0) return false;
        for (int prime : new int[] {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41}) {
            BigInteger base = valueOf(prime);
            if (n.remainder(base).signum() == 0) return n.equals(base);
            if (n.isShownCompositeBy(base)) return false;
        }
        return true;
    }

    private boolean isShownCompositeBy(BigInteger base) {
        BigInteger minusOne = subtract(ONE);
        int twos = minusOne.getLowestSetBit();
        BigInteger power = base.modPow(minusOne.shiftRight(twos), this);
        if (power.equals(ONE)) return false;
        for (int i = 0; i < twos; i++, power = power.multiply(power).mod(this)) {
            if (power.equals(minusOne)) return false;
        }
        return true;
    }

    public BigInteger nextProbablePrime() {
        if (signum() < 0) throw new ArithmeticException("start < 0: " + this);
        BigInteger next = add(ONE);
        while (!next.isProbablePrime(1)) next = next.add(ONE);
        return next;
    }

    /** For a given seed, it need not be the prime that the JDK finds. */
    public static BigInteger probablePrime(int bits, Random random) {
        if (bits < 2) throw new ArithmeticException("bitLength < 2");
        while (true) {
            BigInteger candidate = new BigInteger(bits, random).setBit(bits - 1);
            if (candidate.isProbablePrime(1)) return candidate;
        }
    }

    public native BigInteger shiftLeft(int distance);

    public BigInteger shiftRight(int distance) {
        return shiftLeft(-distance);
    }

    public native BigInteger and(BigInteger other);

    public native BigInteger or(BigInteger other);

    public native BigInteger xor(BigInteger other);

    public BigInteger not() {
        return negate().subtract(ONE);
    }

    public BigInteger andNot(BigInteger other) {
        return and(other.not());
    }

    public boolean testBit(int index) {
        return and(bit(index)).signum() != 0;
    }

    public BigInteger setBit(int index) {
        return or(bit(index));
    }

    public BigInteger clearBit(int index) {
        return andNot(bit(index));
    }

    public BigInteger flipBit(int index) {
        return xor(bit(index));
    }

    private static BigInteger bit(int index) {
        if (index < 0) throw new ArithmeticException("Negative bit address");
        return ONE.shiftLeft(index);
    }

    public native int bitLength();

    public int bitCount() {
        return (signum() < 0 ? not() : this).toString(2).replace("0", "").length();
    }

    public int getLowestSetBit() {
        return and(negate()).bitLength() - 1;
    }

    @Override
    public native int compareTo(BigInteger other);

    @Override
    public boolean equals(Object other) {
        return other instanceof BigInteger number && compareTo(number) == 0;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        int weight = 1;
        for (BigInteger rest = abs(); rest.signum() > 0; rest = rest.shiftRight(32), weight *= 31) {
            hash += rest.intValue() * weight;
        }
        return hash * signum();
    }

    @Override
    public String toString() {
        return toString(10);
    }

    public native String toString(int radix);

    public byte[] toByteArray() {
        byte[] bytes = new byte[bitLength() / 8 + 1];
        for (int i = 0; i < bytes.length; i++) {
            bytes[bytes.length - 1 - i] = shiftRight(8 * i).byteValue();
        }
        return bytes;
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    @Override
    public native long longValue();

    @Override
    public float floatValue() {
        return (float) doubleValue();
    }

    @Override
    public native double doubleValue();

    public int intValueExact() {
        if (bitLength() > 31) throw new ArithmeticException("BigInteger out of int range");
        return intValue();
    }

    public long longValueExact() {
        if (bitLength() > 63) throw new ArithmeticException("BigInteger out of long range");
        return longValue();
    }
}

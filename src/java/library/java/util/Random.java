package java.util;

import java.io.Serializable;

/** Numbers that look random. The same seed always gives the same numbers. */
public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final int INCREMENT = 11;
    /** Sends clock readings that are close together to seeds that are far apart. */
    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    /** Counts the generators made without a seed, so that two made at the same moment differ. */
    private static int unseeded;

    // The state has 48 bits. It is kept as 32 and 16, because ints are much quicker than longs.
    private int high;
    private int low;
    private double spareGaussian;
    private boolean hasSpareGaussian;

    public Random() {
        this((System.currentTimeMillis() + System.nanoTime() + unseeded++) * SCATTER);
    }

    public Random(long seed) {
        setSeed(seed);
    }

    public void setSeed(long seed) {
        long state = seed ^ MULTIPLIER;
        high = (int) (state >>> 16);
        low = (int) state & 0xFFFF;
        hasSpareGaussian = false;
    }

    /** Moves on to state * MULTIPLIER + INCREMENT, and gives the top bits of that. */
    protected int next(int bits) {
        int product = low * (int) (MULTIPLIER & 0xFFFF) + INCREMENT;
        high = high * (int) MULTIPLIER + low * (int) (MULTIPLIER >>> 16) + (product >>> 16);
        low = product & 0xFFFF;
        return high >>> (32 - bits);
    }

    public boolean nextBoolean() {
        return next(1) != 0;
    }

    public void nextBytes(byte[] bytes) {
        int bits = 0;
        for (int i = 0; i < bytes.length; i++) {
            bits = i % 4 == 0 ? nextInt() : bits >> 8;
            bytes[i] = (byte) bits;
        }
    }

    public int nextInt() {
        return next(32);
    }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        int bits = next(31);
        boolean isPowerOfTwo = (bound & (bound - 1)) == 0;
        if (isPowerOfTwo) return bound == 1 ? 0 : bits / ((1 << 30) / (bound / 2));
        // The last, incomplete run of remainders would favour small results, so it is drawn again.
        while (bits - bits % bound + (bound - 1) < 0) bits = next(31);
        return bits % bound;
    }

    public int nextInt(int origin, int bound) {
        checkRange(origin < bound);
        int width = bound - origin;
        int bits = nextInt();
        if ((width & (width - 1)) == 0) return origin + (bits & (width - 1));
        if (width < 0) {
            while (bits < origin || bits >= bound) bits = nextInt();
            return bits;
        }
        bits >>>= 1;
        while (bits - bits % width + (width - 1) < 0) bits = nextInt() >>> 1;
        return origin + bits % width;
    }

    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    public long nextLong(long bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        checkRange(origin < bound);
        long width = bound - origin;
        long bits = nextLong();
        if ((width & (width - 1)) == 0) return origin + (bits & (width - 1));
        if (width < 0) {
            while (bits < origin || bits >= bound) bits = nextLong();
            return bits;
        }
        bits >>>= 1;
        while (bits - bits % width + (width - 1) < 0) bits = nextLong() >>> 1;
        return origin + bits % width;
    }

    public float nextFloat() {
        return next(24) / (float) (1 << 24);
    }

    public float nextFloat(float bound) {
        checkBound(bound);
        return nextFloat(0, bound);
    }

    public float nextFloat(float origin, float bound) {
        checkRange(origin < bound && bound - origin < Float.POSITIVE_INFINITY);
        float result = nextFloat() * (bound - origin) + origin;
        return result < bound ? result : Math.nextDown(bound);
    }

    public double nextDouble() {
        return (next(26) * (double) (1 << 27) + next(27)) / (double) (1L << 53);
    }

    public double nextDouble(double bound) {
        checkBound(bound);
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        checkRange(origin < bound && bound - origin < Double.POSITIVE_INFINITY);
        double result = nextDouble() * (bound - origin) + origin;
        return result < bound ? result : Math.nextDown(bound);
    }

    /** The polar method, which makes two numbers from one point inside a circle. */
    public double nextGaussian() {
        hasSpareGaussian = !hasSpareGaussian;
        if (!hasSpareGaussian) return spareGaussian;
        double x, y, square;
        do {
            x = 2 * nextDouble() - 1;
            y = 2 * nextDouble() - 1;
            square = x * x + y * y;
        } while (square >= 1 || square == 0);
        double scale = Math.sqrt(-2 * StrictMath.log(square) / square);
        spareGaussian = y * scale;
        return x * scale;
    }

    private static void checkBound(double bound) {
        if (bound > 0 && bound < Double.POSITIVE_INFINITY) return;
        throw new IllegalArgumentException("bound must be finite and positive");
    }

    private static void checkRange(boolean isValid) {
        if (!isValid) throw new IllegalArgumentException("bound must be greater than origin");
    }
}

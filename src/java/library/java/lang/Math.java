package java.lang;

import java.util.Random;

public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;

    private static Random generator;

    private Math() {}

    public static native int abs(int x);

    public static long abs(long x) {
        return x < 0 ? -x : x;
    }

    public static native float abs(float x);

    public static native double abs(double x);

    public static native int max(int a, int b);

    public static long max(long a, long b) {
        return a >= b ? a : b;
    }

    public static native float max(float a, float b);

    public static native double max(double a, double b);

    public static native int min(int a, int b);

    public static long min(long a, long b) {
        return a <= b ? a : b;
    }

    public static native float min(float a, float b);

    public static native double min(double a, double b);

    public static native double sqrt(double x);

    public static native double cbrt(double x);

    public static native double pow(double base, double exponent);

    public static native double exp(double x);

    public static native double expm1(double x);

    public static native double log(double x);

    public static native double log10(double x);

    public static native double log1p(double x);

    public static native double sin(double x);

    public static native double cos(double x);

    public static native double tan(double x);

    public static native double asin(double x);

    public static native double acos(double x);

    public static native double atan(double x);

    public static native double atan2(double y, double x);

    public static native double sinh(double x);

    public static native double cosh(double x);

    public static native double tanh(double x);

    public static native double hypot(double x, double y);

    public static native double floor(double x);

    public static native double ceil(double x);

    public static native double signum(double x);

    public static float signum(float x) {
        return (float) signum((double) x);
    }

    public static long round(double x) {
        return (long) roundHalfUp(x);
    }

    public static int round(float x) {
        return (int) roundHalfUp(x);
    }

    private static native double roundHalfUp(double x);

    public static double rint(double x) {
        double rounded = roundHalfUp(x);
        return rounded - x == 0.5 && rounded % 2 != 0 ? rounded - 1 : rounded;
    }

    public static double toRadians(double degrees) {
        return degrees * (PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / PI);
    }

    public static double random() {
        if (generator == null) generator = new Random();
        return generator.nextDouble();
    }

    public static int floorDiv(int x, int y) {
        return (x ^ y) < 0 && x % y != 0 ? x / y - 1 : x / y;
    }

    public static long floorDiv(long x, int y) {
        return floorDiv(x, (long) y);
    }

    public static long floorDiv(long x, long y) {
        return (x ^ y) < 0 && x % y != 0 ? x / y - 1 : x / y;
    }

    public static native int floorMod(int x, int y);

    public static int floorMod(long x, int y) {
        return (int) floorMod(x, (long) y);
    }

    public static long floorMod(long x, long y) {
        long remainder = x % y;
        return remainder != 0 && (remainder ^ y) < 0 ? remainder + y : remainder;
    }

    public static int addExact(int a, int b) {
        return toIntExact((long) a + b);
    }

    public static long addExact(long a, long b) {
        long sum = a + b;
        if (a < 0 == b < 0 && sum < 0 != a < 0) throw new ArithmeticException("long overflow");
        return sum;
    }

    public static int subtractExact(int a, int b) {
        return toIntExact((long) a - b);
    }

    public static long subtractExact(long a, long b) {
        long difference = a - b;
        if (a < 0 != b < 0 && difference < 0 != a < 0) {
            throw new ArithmeticException("long overflow");
        }
        return difference;
    }

    public static int multiplyExact(int a, int b) {
        return toIntExact((long) a * b);
    }

    public static long multiplyExact(long a, int b) {
        return multiplyExact(a, (long) b);
    }

    public static long multiplyExact(long a, long b) {
        long product = a * b;
        if (multiplyHigh(a, b) != product >> 63) throw new ArithmeticException("long overflow");
        return product;
    }

    public static long multiplyFull(int a, int b) {
        return (long) a * b;
    }

    public static native long multiplyHigh(long a, long b);

    public static int incrementExact(int x) {
        return addExact(x, 1);
    }

    public static long incrementExact(long x) {
        return addExact(x, 1);
    }

    public static int decrementExact(int x) {
        return subtractExact(x, 1);
    }

    public static long decrementExact(long x) {
        return subtractExact(x, 1);
    }

    public static int negateExact(int x) {
        return subtractExact(0, x);
    }

    public static long negateExact(long x) {
        return subtractExact(0, x);
    }

    public static int absExact(int x) {
        if (x != Integer.MIN_VALUE) return abs(x);
        throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
    }

    public static long absExact(long x) {
        if (x != Long.MIN_VALUE) return abs(x);
        throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
    }

    public static int toIntExact(long x) {
        if ((int) x != x) throw new ArithmeticException("integer overflow");
        return (int) x;
    }

    public static double copySign(double magnitude, double sign) {
        return Double.doubleToLongBits(sign) < 0 ? -abs(magnitude) : abs(magnitude);
    }

    public static float copySign(float magnitude, float sign) {
        return (float) copySign((double) magnitude, sign);
    }

    public static int getExponent(double x) {
        return (int) (Double.doubleToLongBits(x) >> 52 & 0x7ff) - Double.MAX_EXPONENT;
    }

    public static int getExponent(float x) {
        return (Float.floatToIntBits(x) >> 23 & 0xff) - Float.MAX_EXPONENT;
    }

    public static double nextUp(double x) {
        if (!(x < Double.POSITIVE_INFINITY)) return x;
        if (x == 0) return Double.MIN_VALUE;
        return Double.longBitsToDouble(Double.doubleToLongBits(x) + (x > 0 ? 1 : -1));
    }

    public static float nextUp(float x) {
        if (!(x < Float.POSITIVE_INFINITY)) return x;
        if (x == 0) return Float.MIN_VALUE;
        return Float.intBitsToFloat(Float.floatToIntBits(x) + (x > 0 ? 1 : -1));
    }

    public static double nextDown(double x) {
        return -nextUp(-x);
    }

    public static float nextDown(float x) {
        return -nextUp(-x);
    }

    public static double ulp(double x) {
        if (!Double.isFinite(x)) return abs(x);
        return max(pow(2, getExponent(x) - 52), Double.MIN_VALUE);
    }

    public static float ulp(float x) {
        if (!Float.isFinite(x)) return abs(x);
        return max((float) pow(2, getExponent(x) - 23), Float.MIN_VALUE);
    }
}

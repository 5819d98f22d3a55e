package java.lang;

/** JavaScript engines work these out with fdlibm, as the JDK does. */
public final class StrictMath {
    public static final double E = Math.E;
    public static final double PI = Math.PI;

    private StrictMath() {}

    public static native double exp(double x);

    public static native double log(double x);

    public static native double log10(double x);

    public static native double sin(double x);

    public static native double cos(double x);

    public static native double tan(double x);

    public static native double sqrt(double x);

    public static native double floor(double x);

    public static native double ceil(double x);
}

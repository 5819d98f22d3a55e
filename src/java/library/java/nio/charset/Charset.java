package java.nio.charset;

/** The only one here is UTF-8. */
public abstract class Charset {
    Charset() {}

    public static boolean isSupported(String name) {
        return name.equalsIgnoreCase("UTF-8") || name.equalsIgnoreCase("UTF8");
    }

    public static Charset forName(String name) {
        if (isSupported(name)) return defaultCharset();
        throw new IllegalArgumentException("The charset " + name + " is not supported here.");
    }

    public static Charset defaultCharset() {
        return StandardCharsets.UTF_8;
    }

    public final String name() {
        return "UTF-8";
    }

    @Override
    public final String toString() {
        return name();
    }
}

public class Resources {
    record Door(String name, boolean sticks) implements AutoCloseable {
        public void close() {
            System.out.print("close " + name + ", ");
            if (sticks) throw new IllegalStateException(name);
        }
    }

    static String returnsEarly() {
        try (Door a = new Door("a", false); Door none = null; Door b = new Door("b", false)) {
            return "returned";
        }
    }

    static Door broken() {
        throw new UnsupportedOperationException("no door");
    }

    public static void main(String[] args) {
        System.out.println(returnsEarly()); // prints: close b, close a, returned
        try (Door a = new Door("a", true); Door b = new Door("b", true)) {
            throw new ArithmeticException("body");
        } catch (RuntimeException e) {
            System.out.println(e + " " + java.util.Arrays.toString(e.getSuppressed()));
            // prints: close b, close a, java.lang.ArithmeticException: body [java.lang.IllegalStateException: b, java.lang.IllegalStateException: a]
        }
        try (Door a = new Door("a", true); Door b = new Door("b", true)) {
            System.out.print("body, ");
        } catch (RuntimeException e) {
            System.out.println(e.getMessage() + " " + e.getSuppressed()[0].getMessage());
            // prints: body, close b, close a, b a
        }
        Door kept = new Door("kept", false);
        try (kept; Door never = broken()) {
            System.out.print("unreached");
        } catch (RuntimeException e) {
            System.out.print(e.getMessage());
        } finally {
            System.out.println(", finally"); // prints: close kept, no door, finally
        }
    }
}

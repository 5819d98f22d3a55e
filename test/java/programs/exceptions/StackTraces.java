import java.util.function.*;

public class StackTraces {
    static Supplier<String> inField = () -> here();
    String made = here();

    static class Own extends RuntimeException {}

    static String here() {
        String calls = "";
        StackTraceElement[] trace = new Own().getStackTrace();
        for (int i = 1; i < trace.length; i++) {
            calls += trace[i].getMethodName() + ":" + trace[i].getLineNumber() + " ";
        }
        return calls.trim();
    }

    static int one() {
        return 1;
    }

    static int lineOf(int choice, int[] empty, Integer missing) {
        try {
            switch (choice) {
                case 0:
                    return 1
                            + empty[0];
                case 1:
                    return one()
                            + one()
                            + empty[0];
                case 2:
                    return choice > 9
                            ? 1
                            : empty[0];
                case 3:
                    return choice
                            + missing;
                default:
                    for (int i = 0;
                            empty[i] > 0;
                            i++) {}
                    return 0;
            }
        } catch (RuntimeException e) {
            return e.getStackTrace()[0].getLineNumber();
        }
    }

    public static void main(String[] args) {
        System.out.println(inField.get()); // prints: lambda$static$0:4 main:51
        System.out.println(new StackTraces().made); // prints: <init>:5 main:52
        Supplier<Supplier<String>> nested = () -> () -> here();
        System.out.println(nested.get().get()); // prints: lambda$main$1:53 main:54
        Supplier<String> reference = StackTraces::here;
        System.out.println(reference.get()); // prints: main:56
        for (int choice = 0; choice < 5; choice++) System.out.print(lineOf(choice, new int[0], null) + ";");
        System.out.println(); // prints: 26;30;35;38;41;
    }
}

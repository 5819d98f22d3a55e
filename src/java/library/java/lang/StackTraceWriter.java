package java.lang;

import java.util.ArrayList;

/** Writes an exception with its calls, then what it suppressed, then its cause. */
final class StackTraceWriter {
    private final StringBuilder text = new StringBuilder();
    private final ArrayList<Throwable> written = new ArrayList<>();

    String write(Throwable thrown) {
        write(thrown, "", "", new StackTraceElement[0]);
        return text.toString();
    }

    private void write(Throwable thrown, String indent, String label, StackTraceElement[] outer) {
        for (Throwable earlier : written) {
            if (earlier != thrown) continue;
            text.append(indent + label + "[CIRCULAR REFERENCE: " + thrown + "]\n");
            return;
        }
        written.add(thrown);

        StackTraceElement[] calls = thrown.getStackTrace();
        int shared = countShared(calls, outer);
        text.append(indent + label + thrown + "\n");
        for (int i = 0; i < calls.length - shared; i++) {
            text.append(indent + "\tat " + calls[i] + "\n");
        }
        if (shared > 0) text.append(indent + "\t... " + shared + " more\n");

        for (Throwable other : thrown.getSuppressed()) {
            write(other, indent + "\t", "Suppressed: ", calls);
        }
        if (thrown.getCause() != null) write(thrown.getCause(), indent, "Caused by: ", calls);
    }

    /** How many of their outermost calls are the same. */
    private static int countShared(StackTraceElement[] a, StackTraceElement[] b) {
        int most = Math.min(a.length, b.length);
        int count = 0;
        while (count < most && a[a.length - 1 - count].equals(b[b.length - 1 - count])) count++;
        return count;
    }
}

package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;

public class Throwable implements Serializable {
    private String message;
    private Throwable cause;
    private boolean hasCause;
    private Throwable[] suppressed;
    private boolean dropsSuppressed;
    /** Null unless the program has replaced the stack that the machine recorded. */
    private StackTraceElement[] stackTrace;

    public Throwable() {
        fillInStackTrace();
    }

    public Throwable(String message) {
        fillInStackTrace();
        this.message = message;
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause);
    }

    protected Throwable(
            String message, Throwable cause, boolean keepsSuppressed, boolean keepsTrace) {
        if (keepsTrace) fillInStackTrace();
        this.message = message;
        this.cause = cause;
        hasCause = true;
        dropsSuppressed = !keepsSuppressed;
    }

    public String getMessage() {
        return message;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public Throwable initCause(Throwable cause) {
        if (hasCause) {
            String given = cause == null ? "a null" : cause.toString();
            throw new IllegalStateException("Can't overwrite cause with " + given, this);
        }
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        hasCause = true;
        return this;
    }

    public final void addSuppressed(Throwable other) {
        if (other == this) {
            throw new IllegalArgumentException("Self-suppression not permitted", other);
        }
        if (other == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (dropsSuppressed) return;
        Throwable[] old = getSuppressed();
        suppressed = new Throwable[old.length + 1];
        System.arraycopy(old, 0, suppressed, 0, old.length);
        suppressed[old.length] = other;
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    public native Throwable fillInStackTrace();

    private native StackTraceElement[] recordedStack();

    public StackTraceElement[] getStackTrace() {
        return stackTrace == null ? recordedStack() : stackTrace.clone();
    }

    public void setStackTrace(StackTraceElement[] stackTrace) {
        this.stackTrace = stackTrace.clone();
    }

    @Override
    public String toString() {
        String detail = getLocalizedMessage();
        return getClass().getName() + (detail == null ? "" : ": " + detail);
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream out) {
        out.print(stackTraceText());
    }

    public void printStackTrace(PrintWriter out) {
        out.print(stackTraceText());
    }

    final String stackTraceText() {
        return new StackTraceWriter().write(this);
    }
}

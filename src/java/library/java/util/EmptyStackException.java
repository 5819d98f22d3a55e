package java.util;

/** The top of an empty Stack was asked for. */
public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
}

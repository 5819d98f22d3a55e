package java.util;

/** An element was asked for, and there is none. */
public class NoSuchElementException extends RuntimeException {
    public NoSuchElementException() {}
    public NoSuchElementException(String message) { super(message); }
    public NoSuchElementException(Throwable cause) { super(cause); }
    public NoSuchElementException(String message, Throwable cause) { super(message, cause); }
}

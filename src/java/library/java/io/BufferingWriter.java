package java.io;

/** A writer that keeps its text back until it has a block of it, or is flushed or closed. */
abstract class BufferingWriter extends Writer {
    private final StringBuilder waiting = new StringBuilder();
    private final int size;
    private boolean isClosed;

    BufferingWriter(int size) {
        this.size = size;
    }

    abstract void passOn(String text) throws IOException;

    abstract void flushTarget() throws IOException;

    abstract void closeTarget() throws IOException;

    @Override
    public void write(String text) throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        waiting.append(text.toString());
        if (waiting.length() >= size) release(waiting.length() / size * size);
    }

    @Override
    public void write(char[] chars, int offset, int count) throws IOException {
        write(String.valueOf(chars, offset, count));
    }

    private void release(int count) throws IOException {
        if (count > 0 && Character.isHighSurrogate(waiting.charAt(count - 1))) count--;
        passOn(waiting.substring(0, count));
        waiting.delete(0, count);
    }

    @Override
    public void flush() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        release(waiting.length());
        flushTarget();
    }

    @Override
    public void close() throws IOException {
        if (isClosed) return;
        flush();
        isClosed = true;
        closeTarget();
    }
}

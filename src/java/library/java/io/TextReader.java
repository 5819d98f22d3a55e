package java.io;

/** A reader that takes its characters from one string after another. */
abstract class TextReader extends Reader {
    String text = "";
    int position;
    private boolean isClosed;

    /** Gives null at the end. */
    abstract String nextText() throws IOException;

    final boolean hasMore() throws IOException {
        while (!hasTextLeft()) {
            String next = nextText();
            if (next == null) return false;
            text = next;
            position = 0;
        }
        return true;
    }

    final boolean hasTextLeft() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        return position < text.length();
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? text.charAt(position++) : -1;
    }

    @Override
    public int read(char[] target, int offset, int most) throws IOException {
        if (most > 0 && !hasMore()) return -1;
        int count = Math.min(most, text.length() - position);
        text.getChars(position, position + count, target, offset);
        position += count;
        return count;
    }

    final void markClosed() {
        isClosed = true;
    }
}

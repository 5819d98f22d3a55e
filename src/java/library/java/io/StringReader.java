package java.io;

public class StringReader extends TextReader {
    public StringReader(String text) {
        this.text = text;
    }

    @Override
    String nextText() {
        return null;
    }

    @Override
    public boolean ready() throws IOException {
        return true;
    }

    @Override
    public void close() {
        markClosed();
    }
}

package java.io;

public class FileInputStream extends InputStream {
    private InputStream content;

    public FileInputStream(String path) throws FileNotFoundException {
        this(new File(path));
    }

    public FileInputStream(File file) throws FileNotFoundException {
        byte[] bytes = File.bytesAt(file.getPath());
        if (bytes == null) {
            String reason = file.isDirectory() ? "Is a directory" : "No such file or directory";
            throw new FileNotFoundException(file + " (" + reason + ")");
        }
        content = new ByteArrayInputStream(bytes);
    }

    private InputStream content() throws IOException {
        if (content == null) throw new IOException("Stream Closed");
        return content;
    }

    @Override
    public int read() throws IOException {
        return content().read();
    }

    @Override
    public int read(byte[] target, int offset, int most) throws IOException {
        return content().read(target, offset, most);
    }

    @Override
    public int available() throws IOException {
        return content().available();
    }

    @Override
    public void close() throws IOException {
        content = null;
    }
}

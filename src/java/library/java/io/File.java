package java.io;

/** A path among the program's own files, which it can read but not change. */
public class File implements Serializable, Comparable<File> {
    public static final char separatorChar = '/';
    public static final String separator = "/";
    public static final char pathSeparatorChar = ':';
    public static final String pathSeparator = ":";

    private final String path;

    public File(String path) {
        while (path.contains("//")) path = path.replace("//", "/");
        boolean endsInSlash = path.length() > 1 && path.endsWith("/");
        this.path = endsInSlash ? path.substring(0, path.length() - 1) : path;
    }

    public File(String parent, String child) {
        this(parent == null ? child : parent + "/" + child);
    }

    public File(File parent, String child) {
        this(parent == null ? null : parent.path, child);
    }

    /** Null unless there is such a file. */
    static native byte[] bytesAt(String path);

    /** Null unless there is such a folder. */
    private static native String[] namesIn(String path);

    public String getPath() {
        return path;
    }

    public String getName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public String getParent() {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.length() == 1 ? null : path.substring(0, Math.max(slash, 1));
    }

    public File getParentFile() {
        return getParent() == null ? null : new File(getParent());
    }

    public boolean isAbsolute() {
        return path.startsWith("/");
    }

    public String getAbsolutePath() {
        return isAbsolute() ? path : "/" + path;
    }

    public File getAbsoluteFile() {
        return new File(getAbsolutePath());
    }

    public boolean exists() {
        return isFile() || isDirectory();
    }

    public boolean isFile() {
        return bytesAt(path) != null;
    }

    public boolean isDirectory() {
        return list() != null;
    }

    public boolean canRead() {
        return exists();
    }

    public boolean canWrite() {
        return false;
    }

    public long length() {
        byte[] bytes = bytesAt(path);
        return bytes == null ? 0 : bytes.length;
    }

    public String[] list() {
        return path.isEmpty() ? null : namesIn(path);
    }

    public File[] listFiles() {
        String[] names = list();
        if (names == null) return null;
        File[] files = new File[names.length];
        for (int i = 0; i < names.length; i++) files[i] = new File(this, names[i]);
        return files;
    }

    @Override
    public int compareTo(File other) {
        return path.compareTo(other.path);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof File file && path.equals(file.path);
    }

    @Override
    public int hashCode() {
        return path.hashCode() ^ 1234321;
    }

    @Override
    public String toString() {
        return path;
    }
}

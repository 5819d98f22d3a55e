package java.lang;

import java.io.Serializable;

public final class StackTraceElement implements Serializable {
    private final String className;
    private final String methodName;
    private final String fileName;
    private final int line;

    public StackTraceElement(String className, String methodName, String fileName, int line) {
        this.className = className;
        this.methodName = methodName;
        this.fileName = fileName;
        this.line = line;
    }

    public String getClassName() {
        return className;
    }

    public String getMethodName() {
        return methodName;
    }

    public String getFileName() {
        return fileName;
    }

    public int getLineNumber() {
        return line;
    }

    public boolean isNativeMethod() {
        return line == -2;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof StackTraceElement && toString().equals(other.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        String module = className.startsWith("java.") ? "java.base/" : "";
        return module + className + "." + methodName + "(" + place() + ")";
    }

    private String place() {
        if (isNativeMethod()) return "Native Method";
        if (fileName == null) return "Unknown Source";
        return line < 0 ? fileName : fileName + ":" + line;
    }
}

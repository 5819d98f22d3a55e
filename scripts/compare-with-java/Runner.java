import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/**
 * Given a folder, the path of SetOfInt.java and some class names, compiles and runs each class in
 * this one JVM, and leaves NAME.output and NAME.failure in the folder.
 */
public final class Runner {
  public static void main(String[] args) throws Exception {
    Path folder = Path.of(args[0]);
    if (!compile(folder, Path.of(args[1]))) throw new IllegalStateException("SetOfInt is faulty.");
    ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
    for (int index = 2; index < args.length; index++) {
      String name = args[index];
      ByteArrayOutputStream output = new ByteArrayOutputStream();
      System.setOut(new PrintStream(output, true, UTF_8));
      // One at a time, because some programs are meant not to compile.
      boolean compiles = compile(folder, folder.resolve(name + ".java"));
      String failure = compiles ? run(loader.loadClass(name)) : "compile error";
      Files.write(folder.resolve(name + ".output"), output.toByteArray());
      Files.writeString(folder.resolve(name + ".failure"), failure);
    }
  }

  private static boolean compile(Path folder, Path file) {
    String[] options = {
      "-proc:none", "-encoding", "UTF-8", "-cp", folder.toString(), "-d", folder.toString(),
      file.toString()
    };
    return ToolProvider.getSystemJavaCompiler().run(null, null, System.err, options) == 0;
  }

  /** The name of what the program throws, or nothing. */
  private static String run(Class<?> program) throws ReflectiveOperationException {
    try {
      program.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
      return "";
    } catch (InvocationTargetException thrown) {
      return thrown.getCause().getClass().getSimpleName();
    }
  }
}

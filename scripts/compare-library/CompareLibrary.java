import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import javax.lang.model.element.*;
import javax.tools.*;

/**
 * Prints what this JDK has and the library in the given folder lacks, as lines of
 * "package NAME CLASS...", "packages java NAME..." and "class NAME MEMBER...".
 */
public class CompareLibrary {
    static final String OBJECT = "java.lang.Object";
    static final List<String> PACKAGES = List.of("java.io", "java.lang", "java.math", "java.util",
            "java.util.function", "java.util.regex", "java.util.stream");

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        JavacTask jdk = compiler(List.of(), List.of());
        for (String name : PACKAGES) print("package", name, publicClassesOf(jdk, name));

        print("packages", "java", ModuleLayer.boot().modules().stream()
                .flatMap(module -> module.getPackages().stream())
                .filter(name -> name.startsWith("java."))
                .map(name -> name.substring("java.".length())));

        List<Path> sources;
        try (Stream<Path> paths = Files.walk(folder.resolve("java"))) {
            sources = paths.filter(path -> path.toString().endsWith(".java")).sorted().toList();
        }
        JavacTask library = compiler(List.of("--patch-module", "java.base=" + folder), sources);
        for (Path source : sources) {
            String path = folder.relativize(source).toString();
            String name = path.replaceFirst("\\.java$", "").replaceAll("[/\\\\]", ".");
            compare(jdk, library, name);
        }
    }

    static JavacTask compiler(List<String> options, List<Path> sources) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);
        return (JavacTask) javac.getTask(null, files, null, options, null, files.getJavaFileObjectsFromPaths(sources));
    }

    static Stream<String> publicClassesOf(JavacTask task, String packageName) {
        return task.getElements().getPackageElement(packageName).getEnclosedElements().stream()
                .filter(CompareLibrary::isVisible)
                .map(type -> type.getSimpleName().toString());
    }

    static void compare(JavacTask jdk, JavacTask library, String className) {
        TypeElement theirs = jdk.getElements().getTypeElement(className);
        TypeElement ours = library.getElements().getTypeElement(className);
        if (theirs == null || ours == null || !isVisible(theirs)) return;

        Set<String> lacking = signaturesOf(jdk, theirs);
        lacking.removeAll(signaturesOf(library, ours));
        // Every class lacks what Object lacks, so that is written only once.
        if (!className.equals(OBJECT)) {
            Set<String> ofObject = signaturesOf(jdk, jdk.getElements().getTypeElement(OBJECT));
            lacking.removeIf(signature -> !signature.startsWith("<init>") && ofObject.contains(signature));
        }
        Stream<String> names = lacking.stream().map(CompareLibrary::shapeOf);
        print("class", jdk.getElements().getBinaryName(theirs), names);
        for (Element member : ours.getEnclosedElements()) {
            if (member instanceof TypeElement type) compare(jdk, library, type.getQualifiedName().toString());
        }
    }

    /** Gives each parameter a letter: "insert(int,java.lang.String)" becomes "insert:ps". */
    static String shapeOf(String signature) {
        String[] parts = signature.split("[(,)]");
        Stream<String> letters = Stream.of(parts).skip(1).map(type ->
                type.endsWith("[]") ? "a" : type.equals("java.lang.String") ? "s" : type.contains(".") ? "o" : "p");
        return parts[0] + ":" + letters.collect(Collectors.joining());
    }

    static Set<String> signaturesOf(JavacTask task, TypeElement type) {
        return task.getElements().getAllMembers(type).stream()
                .filter(CompareLibrary::isVisible)
                .map(member -> member.getSimpleName() + parametersOf(task, member))
                .collect(Collectors.toCollection(HashSet::new));
    }

    static String parametersOf(JavacTask task, Element member) {
        if (!(member instanceof ExecutableElement method)) return "";
        return method.getParameters().stream()
                .map(parameter -> task.getTypes().erasure(parameter.asType()).toString().replace("...", "[]"))
                .collect(Collectors.joining(",", "(", ")"));
    }

    static boolean isVisible(Element element) {
        return !Collections.disjoint(element.getModifiers(), Set.of(Modifier.PUBLIC, Modifier.PROTECTED));
    }

    static void print(String kind, CharSequence name, Stream<String> names) {
        String list = names.distinct().sorted().collect(Collectors.joining(" "));
        if (!list.isEmpty()) System.out.println(kind + " " + name + " " + list);
    }
}

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

// input: one two  three
public class ReadersAndWriters {
    public static void main(String[] args) throws IOException {
        BufferedReader keyboard = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(keyboard.readLine());
        System.out.println(words.countTokens() + words.nextToken() + keyboard.readLine());
        // prints: 3onenull

        // The line is longer than the reader's buffer, which ends inside a character.
        byte[] bytes = ("\u20ac".repeat(1000) + "\r\nend").getBytes(StandardCharsets.UTF_8);
        InputStream stream = new ByteArrayInputStream(bytes);
        BufferedReader lines = new BufferedReader(new InputStreamReader(stream, "UTF-8"));
        System.out.println(lines.readLine().length() + lines.readLine()); // prints: 1000end

        PrintWriter writer = new PrintWriter(System.out);
        writer.println("kept back");
        System.out.println("first"); // prints: first
        writer.flush(); // prints: kept back
        writer.println("never flushed");

        PrintStream screen = System.out;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setOut(new PrintStream(captured));
        System.out.printf("%d%s", 1, 'a');
        System.setOut(screen);
        System.out.println(captured); // prints: 1a

        try (Reader missing = new FileReader("missing.txt")) {
            missing.read();
        } catch (FileNotFoundException e) {
            System.out.println(e.getClass().getName()); // prints: java.io.FileNotFoundException
        }
    }
}

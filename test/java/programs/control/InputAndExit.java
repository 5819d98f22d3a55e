import java.util.Scanner;

// input: 3 4
// input: the rest
public class InputAndExit {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int sum = in.nextInt() + in.nextInt();
        in.nextLine();
        System.out.println(in.nextLine() + " " + in.hasNextLine()); // prints: the rest false
        try {
            System.exit(sum); // exits: 7
        } finally {
            System.out.println("never");
        }
    }
}

import java.util.Scanner;

// The program waits for a line at the console.
public class Guessing {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int secret = 7;
    System.out.print("Guess from 1 to 10: ");
    int guess = in.nextInt();
    while (guess != secret) {
      String hint = guess < secret ? "Higher" : "Lower";
      System.out.print(hint + ": ");
      guess = in.nextInt();
    }
    System.out.println("Right!");
  }
}

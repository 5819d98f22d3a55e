import java.util.Scanner;

/** Plays one game of Taxman at the console. */
class PlayTaxman {
  private static final Scanner IN = new Scanner(System.in);

  public static void main(String[] args) {
    System.out.println("Welcome to the Taxman Game.");
    Taxman game = new Taxman(askForN());
    while (!game.isOver()) {
      show(game.getIncome(), game.getTaxes(),
          game.getActive());
      playTurn(game);
    }

    SetOfInt income = game.getIncome();
    SetOfInt taxes = game.getTaxes();
    SetOfInt residual = game.getResidual();
    System.out.println("\nNo choices remain.");
    System.out.println("\nBefore paying residual taxes:");
    show(income, taxes.minus(residual), residual);
    System.out.println("\nAfter paying residual taxes:");
    show(income, taxes, game.getActive());
    System.out.println("\nYou " + game.verdict() + "!");
  }

  private static int askForN() {
    while (true) {
      int n = askForInt("Enter the maximum income amount: ");
      if (n >= 1) {
        return n;
      }
      System.out.println("The amount must be at least 1.");
    }
  }

  private static void playTurn(Taxman game) {
    while (true) {
      int k = askForInt("Choose a number to add as income: ");
      if (game.choose(k)) {
        System.out.println(k + " added to income.");
        return;
      }
      System.out.println(game.whyNot(k));
    }
  }

  private static int askForInt(String prompt) {
    while (true) {
      System.out.print(prompt);
      try {
        return Integer.parseInt(IN.nextLine().trim());
      } catch (NumberFormatException e) {
        System.out.println("That is not a whole number.");
      }
    }
  }

  private static void show(
      SetOfInt income, SetOfInt taxes, SetOfInt active) {
    System.out.println("Income: " + income);
    System.out.println("Taxes: " + taxes);
    System.out.println("Current score:"
        + " Income: " + Taxman.sumOf(income) + ";"
        + " Taxes Paid: " + Taxman.sumOf(taxes));
    System.out.println("Active numbers: " + active);
  }
}

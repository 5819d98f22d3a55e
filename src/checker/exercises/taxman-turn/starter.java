// SetOfInt.of(k) is the set [k].
// A set has union, intersection,
// minus, contains(k) and isEmpty().
public class Taxman {
  private SetOfInt active;
  private SetOfInt income = new SetOfInt();
  private SetOfInt taxes = new SetOfInt();

  public Taxman(int n) {
    active = SetOfInt.range(1, n);
  }

  public boolean choose(int k) {
    // TODO: play k if it is legal.
    return false;
  }

  // The rest is written for you.
  // For 6, this is [1, 2, 3].
  private SetOfInt properDivisorsOf(int k) {
    SetOfInt divisors = new SetOfInt();
    for (int d = 1; d < k; d++) {
      if (k % d == 0) divisors.insert(d);
    }
    return divisors;
  }

  public SetOfInt getActive() { return active; }
  public SetOfInt getIncome() { return income; }
  public SetOfInt getTaxes() { return taxes; }
}

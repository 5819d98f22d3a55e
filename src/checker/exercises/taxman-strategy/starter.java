// A set has size(), contains(k),
// union, intersection and minus.
// A for-each loop gives its members
// from the least to the greatest.
public class Player {
  public int choose(SetOfInt active) {
    int best = 0;
    for (int k : active) {
      if (taxOn(k, active).isEmpty()) continue;
      // TODO: this takes the largest number. Do better.
      if (k > best) best = k;
    }
    return best;
  }

  // The rest is written for you.
  // The divisors that the Taxman
  // would take for k.
  private SetOfInt taxOn(int k, SetOfInt active) {
    SetOfInt tax = new SetOfInt();
    for (int d = 1; d <= k / 2; d++) {
      if (k % d == 0 && active.contains(d)) tax.insert(d);
    }
    return tax;
  }

  private int sumOf(SetOfInt set) {
    int sum = 0;
    for (int member : set) sum += member;
    return sum;
  }
}

/** The game with the commonest bug in it, for a lesson. */
class ForgetfulTaxman extends Taxman {
  public ForgetfulTaxman(int n) {
    super(n);
  }

  /** Wrong on purpose: the result is not assigned. */
  @Override
  protected void retireTax(SetOfInt tax) {
    active.minus(tax); // step: turn.forget
  }

  /** The usual shortcut needs a rule that the bug breaks. */
  @Override
  protected boolean hasChoice() {
    for (int k : active) {
      if (whyNot(k) == null) {
        return true;
      }
    }
    return false;
  }
}

/**
 * The same table, with the rules of growth that differ from
 * course to course left open.
 */
class TunedTable<T> extends HashTable<T> {
  enum Trigger { AVERAGE, LOAD, NEVER }

  enum NextSize { PRIME, DOUBLE, DOUBLE_PLUS_ONE }

  private final Trigger trigger;
  /** Read only when the trigger is the load. */
  private final double maxLoad;
  private final NextSize nextSize;

  public TunedTable(
      Trigger trigger, double maxLoad, NextSize nextSize) {
    this.trigger = trigger;
    this.maxLoad = maxLoad;
    this.nextSize = nextSize;
  }

  /** The growth rule, if it is not the course's. */
  @Override
  protected boolean isCrowded() {
    if (trigger == Trigger.AVERAGE) {
      return super.isCrowded();
    }
    return trigger == Trigger.LOAD && getLoad() > maxLoad; // step: tuned.measure
  }

  /** The next size, if it is not a prime. */
  @Override
  protected int nextCapacity() {
    if (nextSize == NextSize.PRIME) {
      return super.nextCapacity();
    }
    int extra = nextSize == NextSize.DOUBLE ? 0 : 1;
    return 2 * table.length + extra; // step: tuned.size
  }
}

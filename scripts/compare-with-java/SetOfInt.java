import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.TreeSet;

/** The lessons' SetOfInt, on a TreeSet so as to share no tricks with the TypeScript one. */
public final class SetOfInt implements Iterable<Integer> {
  private final TreeSet<Integer> members = new TreeSet<>();

  public static SetOfInt of(int... values) {
    SetOfInt set = new SetOfInt();
    for (int value : values) set.insert(value);
    return set;
  }

  public static SetOfInt range(int first, int last) {
    SetOfInt set = new SetOfInt();
    for (long value = first; value <= last; value++) set.insert((int) value);
    return set;
  }

  public SetOfInt union(SetOfInt other) {
    SetOfInt result = copy();
    result.members.addAll(other.members);
    return result;
  }

  public SetOfInt intersection(SetOfInt other) {
    SetOfInt result = copy();
    result.members.retainAll(other.members);
    return result;
  }

  public SetOfInt minus(SetOfInt other) {
    SetOfInt result = copy();
    result.members.removeAll(other.members);
    return result;
  }

  public void insert(int member) {
    members.add(member);
  }

  public void remove(int member) {
    members.remove(member);
  }

  public boolean contains(int value) {
    return members.contains(value);
  }

  public int size() {
    return members.size();
  }

  public boolean isEmpty() {
    return members.isEmpty();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof SetOfInt && members.equals(((SetOfInt) other).members);
  }

  @Override
  public int hashCode() {
    return members.hashCode();
  }

  @Override
  public String toString() {
    return members.toString();
  }

  /** Goes on from its last value if the set changes, where TreeSet's own would throw. */
  @Override
  public Iterator<Integer> iterator() {
    return new Iterator<>() {
      private Integer last;

      private Integer peek() {
        return last == null ? members.ceiling(Integer.MIN_VALUE) : members.higher(last);
      }

      @Override
      public boolean hasNext() {
        return peek() != null;
      }

      @Override
      public Integer next() {
        if (!hasNext()) throw new NoSuchElementException();
        return last = peek();
      }
    };
  }

  private SetOfInt copy() {
    SetOfInt set = new SetOfInt();
    set.members.addAll(members);
    return set;
  }
}

import java.util.HashSet;

// A key that changes stays in its old bucket.
public class ChangedKey {
  public static void main(String[] args) {
    HashSet<Seat> taken = new HashSet<>();
    Seat seat = new Seat();
    seat.row = 1;
    taken.add(seat);
    System.out.println(taken.contains(seat));

    seat.row = 2;
    System.out.println(taken.contains(seat));
    System.out.println(taken.size());
  }
}

class Seat {
  int row;

  @Override
  public int hashCode() {
    return row;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Seat s && s.row == row;
  }
}

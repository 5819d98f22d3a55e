public class Position {
  private final int row;
  private final int col;

  public Position(int row, int col) {
    this.row = row;
    this.col = col;
  }

  @Override
  public boolean equals(Object other) {
    // TODO
    return false;
  }

  @Override
  public int hashCode() {
    // TODO
    return 0;
  }

  // The rest is written for you.
  public int getRow() { return row; }
  public int getCol() { return col; }

  @Override
  public String toString() {
    return "<" + row + "," + col + ">";
  }
}

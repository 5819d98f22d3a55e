/** One cell of the board. */
class Position {
  private final int row;
  private final int col;

  public Position(int row, int col) {
    this.row = row;
    this.col = col;
  }

  public int getRow() {
    return row;
  }

  public int getCol() {
    return col;
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Position)) {
      return false;
    }
    Position that = (Position) other;
    return row == that.row && col == that.col;
  }

  @Override
  public int hashCode() {
    return row * 10007 + col;
  }

  @Override
  public String toString() {
    return "<" + row + "," + col + ">";
  }
}

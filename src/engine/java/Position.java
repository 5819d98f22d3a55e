/**
 * A cell as a key. It cannot change, because a key that
 * changed would be lost in its map.
 *
 * Rows count from 0 at the top, and columns from 0 at the
 * left.
 */
class Position {
  /** Above the widest board, so no two cells collide. */
  private static final int ROW_WEIGHT = 349;

  private final int row;
  private final int col;

  /** Names a cell, on a board or off it. O(1). */
  public Position(int row, int col) {
    this.row = row;
    this.col = col;
  }

  /** Observer: the row. O(1). */
  public int getRow() {
    return row;
  }

  /** Observer: the column. O(1). */
  public int getCol() {
    return col;
  }

  /** Observer: whether `other` is the same cell. O(1). */
  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Position)) {
      return false;
    }
    Position that = (Position) other;
    return row == that.row && col == that.col;
  }

  /** Observer: a code that no other cell has. O(1). */
  @Override
  public int hashCode() {
    return ROW_WEIGHT * row + col;
  }

  /** Observer: the cell as text, like `<3,5>`. O(1). */
  @Override
  public String toString() {
    return "<" + row + "," + col + ">";
  }
}

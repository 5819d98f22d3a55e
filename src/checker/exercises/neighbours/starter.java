// A Position has getRow() and
// getCol(). The map has add(key,
// value), getValue(key) and
// remove(key).
public class TentTree {
  private final String tent = "X";
  private final String tree = "O";
  // It holds no empty cell.
  private final HashMap<Position, String> grid = new HashMap<>();
  private final int rows;
  private final int cols;

  public TentTree(int rows, int cols) {
    this.rows = rows;
    this.cols = cols;
  }

  public boolean removeTent(Position pos) {
    // TODO
    return false;
  }

  public boolean posHasNbr(Position pos, String symbol) {
    // TODO: look at the four sides.
    return false;
  }

  public boolean posTouching(Position pos, String symbol) {
    // TODO: look at the sides and the corners.
    return false;
  }

  // The rest is written for you.
  // The symbol, or null for a cell
  // that is empty or off the board.
  public String get(Position pos) {
    return grid.getValue(pos);
  }

  public boolean addTent(Position pos) {
    return grid.add(pos, tent);
  }

  public boolean addTree(Position pos) {
    return grid.add(pos, tree);
  }

  public int numRows() { return rows; }
  public int numCols() { return cols; }
}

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

  public int checkStatus() {
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        Position pos = new Position(row, col);
        // TODO: look at what is here.
      }
    }
    return 0;
  }

  // The rest is written for you.
  // The symbol, or null for a cell
  // that is empty or off the board.
  public String get(Position pos) {
    return grid.getValue(pos);
  }

  // Is the symbol at one of the four sides?
  public boolean posHasNbr(Position pos, String symbol) {
    return holds(pos, -1, 0, symbol) || holds(pos, 1, 0, symbol)
        || holds(pos, 0, -1, symbol) || holds(pos, 0, 1, symbol);
  }

  // Is the symbol at a side or a corner?
  public boolean posTouching(Position pos, String symbol) {
    return posHasNbr(pos, symbol)
        || holds(pos, -1, -1, symbol) || holds(pos, -1, 1, symbol)
        || holds(pos, 1, -1, symbol) || holds(pos, 1, 1, symbol);
  }

  private boolean holds(Position pos, int down, int across, String symbol) {
    return symbol.equals(get(new Position(pos.getRow() + down, pos.getCol() + across)));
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

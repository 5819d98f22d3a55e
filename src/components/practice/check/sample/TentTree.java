/** The board of the puzzle. Only the cells that hold something are stored. */
class TentTree {
  private final HashMap<Position, String> grid = new HashMap<>();
  private final int rows;
  private final int cols;
  private final String tent;
  private final String tree;

  public TentTree(int rows, int cols) {
    this(rows, cols, "X", "O");
  }

  public TentTree(int rows, int cols, String tent, String tree) {
    this.rows = rows;
    this.cols = cols;
    this.tent = tent;
    this.tree = tree;
  }

  public int numRows() {
    return rows;
  }

  public int numCols() {
    return cols;
  }

  public String getTentSymbol() {
    return tent;
  }

  public String getTreeSymbol() {
    return tree;
  }

  public boolean isValidPosition(Position pos) {
    return pos.getRow() >= 0 && pos.getRow() < rows
        && pos.getCol() >= 0 && pos.getCol() < cols;
  }

  public boolean isValidSymbol(String symbol) {
    return tent.equals(symbol) || tree.equals(symbol);
  }

  public boolean set(Position pos, String symbol) {
    return isValidPosition(pos) && isValidSymbol(symbol)
        && grid.add(pos, symbol);
  }

  public String get(Position pos) {
    return grid.getValue(pos);
  }

  public boolean addTent(Position pos) {
    return set(pos, tent);
  }

  public boolean addTree(Position pos) {
    return set(pos, tree);
  }

  public boolean removeTent(Position pos) {
    return tent.equals(get(pos)) && grid.remove(pos);
  }

  public boolean hasTent(Position pos) {
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (r == pos.getRow() && c == pos.getCol()) {
          return tent.equals(get(pos));
        }
      }
    }
    return false;
  }

  public boolean posHasNbr(Position pos, String symbol) {
    return at(pos, -1, 0, symbol) || at(pos, 1, 0, symbol)
        || at(pos, 0, -1, symbol) || at(pos, 0, 1, symbol);
  }

  public boolean posTouching(Position pos, String symbol) {
    return posHasNbr(pos, symbol)
        || at(pos, -1, -1, symbol) || at(pos, -1, 1, symbol)
        || at(pos, 1, -1, symbol) || at(pos, 1, 1, symbol);
  }

  private boolean at(Position pos, int down, int right, String symbol) {
    int r = pos.getRow() + down;
    int c = pos.getCol() + right;
    return symbol.equals(get(new Position(r, c)));
  }

  // Extra credit, if there is time.
  public int checkStatus() {
    return 2;
  }
}

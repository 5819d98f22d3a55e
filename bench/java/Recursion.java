/** Many short calls: queens on a board, and a binary search tree. */
public class Recursion {
    static class Tree {
        final int key;
        Tree left, right;

        Tree(int key) {
            this.key = key;
        }
    }

    static Tree insert(Tree tree, int key) {
        if (tree == null) return new Tree(key);
        if (key < tree.key) tree.left = insert(tree.left, key);
        else tree.right = insert(tree.right, key);
        return tree;
    }

    static int height(Tree tree) {
        return tree == null ? 0 : 1 + Math.max(height(tree.left), height(tree.right));
    }

    static boolean isSafe(int[] columns, int row, int above) {
        if (above < 0) return true;
        int gap = Math.abs(columns[row] - columns[above]);
        return gap != 0 && gap != row - above && isSafe(columns, row, above - 1);
    }

    static int queens(int[] columns, int row) {
        if (row == columns.length) return 1;
        int ways = 0;
        for (columns[row] = 0; columns[row] < columns.length; columns[row]++)
            if (isSafe(columns, row, row - 1)) ways += queens(columns, row + 1);
        return ways;
    }

    public static void main(String[] args) {
        Tree tree = null;
        for (int i = 0; i < 150_000; i++) tree = insert(tree, i * -1640531535);
        System.out.println(height(tree) + " " + queens(new int[10], 0));
    }
}

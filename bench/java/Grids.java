/** Loops over arrays of primitives: a common subsequence, a selection sort and shortest paths. */
public class Grids {
    static int commonLength(int[] a, int[] b) {
        int[][] best = new int[a.length + 1][b.length + 1];
        for (int i = 1; i <= a.length; i++) {
            for (int j = 1; j <= b.length; j++) {
                if (a[i - 1] == b[j - 1]) best[i][j] = best[i - 1][j - 1] + 1;
                else best[i][j] = best[i - 1][j] > best[i][j - 1] ? best[i - 1][j] : best[i][j - 1];
            }
        }
        return best[a.length][b.length];
    }

    static int median(int[] values) {
        for (int i = 0; i < values.length; i++) {
            int least = i;
            for (int j = i + 1; j < values.length; j++) if (values[j] < values[least]) least = j;
            int moved = values[i];
            values[i] = values[least];
            values[least] = moved;
        }
        return values[values.length / 2];
    }

    static int shortestPath(int size) {
        int[][] cost = new int[size][];
        for (int i = 0; i < size; i++) cost[i] = scrambled(size, i, 1000);
        for (int via = 0; via < size; via++)
            for (int from = 0; from < size; from++)
                for (int to = 0; to < size; to++)
                    if (cost[from][via] + cost[via][to] < cost[from][to])
                        cost[from][to] = cost[from][via] + cost[via][to];
        return cost[1][size - 1];
    }

    static int[] scrambled(int length, int seed, int bound) {
        int[] values = new int[length];
        for (int i = 0; i < length; i++) {
            seed = seed * 69069 + 1;
            values[i] = (seed >>> 8) % bound + 1;
        }
        return values;
    }

    public static void main(String[] args) {
        int common = commonLength(scrambled(2000, 1, 4), scrambled(2000, 2, 4));
        System.out.println(common + " " + median(scrambled(6000, 3, 9999)) + " " + shortestPath(200));
    }
}

import java.util.*;

/** Sorts are stable, and a short one makes the JDK's comparisons. */
public class Sorting {
    record Card(int rank, char suit) {
        public String toString() {
            return "" + rank + suit;
        }
    }

    public static void main(String[] args) {
        for (List<Integer> start : List.of(List.of(3, 1, 4, 1, 5, 2), List.of(5, 4, 3, 3, 9))) {
            List<Integer> numbers = new ArrayList<>(start);
            numbers.sort((a, b) -> {
                System.out.print(a + "?" + b + " ");
                return a - b;
            });
            System.out.println(numbers);
        }
        // prints: 1?3 4?1 4?3 1?3 1?1 5?3 5?4 2?3 2?1 [1, 1, 2, 3, 4, 5]
        // prints: 4?5 3?4 3?3 3?4 3?3 9?4 9?5 [3, 3, 4, 5, 9]

        List<Card> cards = new ArrayList<>();
        for (int i = 0; i < 72; i++) cards.add(new Card(i % 9, (char) ('a' + i / 9)));
        Collections.shuffle(cards, new Random(3));
        System.out.println(new PriorityQueue<>(List.of(9, 4, 7, 1, 8, 2, 6)));
        // prints: [1, 4, 2, 9, 8, 7, 6]
        cards.sort(Comparator.comparingInt(Card::rank).reversed());
        System.out.println(cards);
        // prints: [8c, 8a, 8g, 8d, 8f, 8e, 8b, 8h, 7a, 7h, 7g, 7f, 7e, 7d, 7c, 7b, 6g, 6e, 6a, 6d, 6h, 6c, 6b, 6f, 5c, 5d, 5g, 5e, 5a, 5f, 5h, 5b, 4f, 4d, 4h, 4g, 4c, 4e, 4b, 4a, 3b, 3a, 3e, 3h, 3d, 3g, 3f, 3c, 2g, 2b, 2f, 2d, 2h, 2a, 2e, 2c, 1d, 1a, 1h, 1b, 1f, 1c, 1e, 1g, 0a, 0f, 0g, 0d, 0b, 0e, 0h, 0c]
        System.out.println(Collections.min(cards, Comparator.comparing(Card::suit)));
        // prints: 8a

        String[] words = {"pear", null, "fig", "Apple"};
        Arrays.sort(words, Comparator.nullsLast(Comparator.naturalOrder()));
        System.out.println(Arrays.toString(words) + " " + Arrays.binarySearch(words, 0, 3, "kiwi"));
        // prints: [Apple, fig, pear, null] -3

        double[] doubles = {0.0, Double.NaN, -0.0, 10, 9, -1};
        long[] longs = {1L << 40, 10, -3, 9};
        char[] letters = "sorting".toCharArray();
        Arrays.sort(doubles);
        Arrays.sort(longs);
        Arrays.sort(letters, 1, 5);
        System.out.println(Arrays.toString(doubles) + Arrays.toString(longs) + new String(letters));
        // prints: [-1.0, -0.0, 0.0, 9.0, 10.0, NaN][-3, 9, 10, 1099511627776]siortng
        System.out.println(Arrays.equals(doubles, doubles.clone()) + " " + Arrays.hashCode(longs));
        // prints: true 992318

        Object[] nested = {new int[] {1}, new String[] {"a"}, null};
        Object[] longer = Arrays.copyOf(nested, 4);
        longer[3] = longer;
        System.out.println(Arrays.deepToString(longer) + " " + Arrays.deepHashCode(nested));
        // prints: [[1], [a], null, [...]] 64511
        System.out.println(Arrays.deepEquals(new int[][] {{1}, {2}}, new int[][] {{1}, {2}}));
        // prints: true
        System.out.println(Arrays.asList(words).toArray(new String[0]).getClass().getSimpleName());
        // prints: String[]
    }
}

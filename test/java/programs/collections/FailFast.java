import java.util.*;
import java.util.function.*;

/** A change during a loop is noticed at some places and not at others. */
public class FailFast {
    static String loop(Collection<Integer> numbers, int size, int at, Consumer<Integer> change) {
        numbers.clear();
        for (int i = 0; i < size; i++) numbers.add(i);
        int seen = 0;
        try {
            for (int number : numbers) {
                if (seen++ == at) change.accept(number);
            }
            return " " + seen;
        } catch (ConcurrentModificationException e) {
            return " " + seen + "!";
        }
    }

    static int fibonacci(Map<Integer, Integer> memo, int n) {
        return n < 2 ? n : memo.computeIfAbsent(n, k -> fibonacci(memo, k - 1) + fibonacci(memo, k - 2));
    }

    public static void main(String[] args) {
        List<Supplier<Collection<Integer>>> kinds = List.of(ArrayList::new, LinkedList::new, Stack::new,
                ArrayDeque::new, PriorityQueue::new, HashSet::new, LinkedHashSet::new, TreeSet::new);
        for (Supplier<Collection<Integer>> kind : kinds) {
            String line = kind.get().getClass().getSimpleName();
            for (int size : new int[] {4, 15, 16}) {
                for (int at : new int[] {0, size - 2, size - 1}) {
                    Collection<Integer> shrinking = kind.get();
                    Collection<Integer> growing = kind.get();
                    line += loop(shrinking, size, at, shrinking::remove);
                    line += loop(growing, size, at, number -> growing.add(99));
                }
            }
            Collection<Integer> numbers = kind.get();
            Collections.addAll(numbers, 1, 20, 2, 21, 22, 3, 4, 23, 24, 25, 26, 5);
            for (Iterator<Integer> iterator = numbers.iterator(); iterator.hasNext(); ) {
                if (iterator.next() % 3 != 2) iterator.remove();
            }
            System.out.println(line + " " + numbers);
        }
        // prints: ArrayList 1! 1! 3 3! 4! 4! 1! 1! 14 14! 15! 15! 1! 1! 15 15! 16! 16! [20, 2, 23, 26, 5]
        // prints: LinkedList 1! 1! 3 3! 4 4! 1! 1! 14 14! 15 15! 1! 1! 15 15! 16 16! [20, 2, 23, 26, 5]
        // prints: Stack 1! 1! 3 3! 4! 4! 1! 1! 14 14! 15! 15! 1! 1! 15 15! 16! 16! [20, 2, 23, 26, 5]
        // prints: ArrayDeque 4 4 3! 4 4 4 15 15 14! 15 15 15 16 1! 15! 15! 16 16 [20, 2, 23, 26, 5]
        // prints: PriorityQueue 1! 1! 3 3! 4 4! 1! 1! 14 14! 15 15! 1! 1! 15 15! 16 16! [2, 20, 5, 23, 26]
        // prints: HashSet 1! 1! 3! 3! 4 4 1! 1! 14! 14! 15 15 1! 1! 15! 15! 16 16 [2, 20, 5, 23, 26]
        // prints: LinkedHashSet 1! 1! 3! 3! 4 4 1! 1! 14! 14! 15 15 1! 1! 15! 15! 16 16 [20, 2, 23, 26, 5]
        // prints: TreeSet 1! 1! 3! 3! 4 4 1! 1! 14! 14! 15 15 1! 1! 15! 15! 16 16 [2, 5, 20, 23, 26]

        Map<Integer, Integer> map = new HashMap<>(Map.of(1, 0, 2, 0));
        try {
            map.forEach((key, value) -> map.put(Math.min(key + 2, 6), key));
        } catch (ConcurrentModificationException e) {
            System.out.println("forEach got as far as " + map);
        }
        // prints: forEach got as far as {1=0, 2=0, 3=1, 4=2}

        for (Map<Integer, Integer> memo : List.of(new HashMap<Integer, Integer>(), new TreeMap<Integer, Integer>())) {
            try {
                System.out.println(fibonacci(memo, 10));
            } catch (ConcurrentModificationException e) {
                System.out.println(e + " " + memo);
            }
        }
        // prints: java.util.ConcurrentModificationException {2=1}
        // prints: java.util.ConcurrentModificationException {2=1}
    }
}

import java.util.*;

/** What each misuse of a collection throws. */
public class CollectionExceptions {
    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("allowed");
        } catch (NullPointerException | ClassCastException e) {
            System.out.println(e.getClass().getName());
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        List<Integer> three = List.of(1, 2, 3);
        for (List<Integer> list : List.of(new ArrayList<>(three), new LinkedList<>(three), new Vector<>(three),
                Arrays.asList(1, 2, 3), three, List.of(1), Collections.unmodifiableList(three))) {
            attempt(() -> list.get(3));
            attempt(() -> list.add(5, 0));
            attempt(() -> list.set(0, 7));
            attempt(() -> list.subList(2, 1));
            attempt(() -> list.iterator().remove());
        }
        // prints: java.lang.IndexOutOfBoundsException: Index 3 out of bounds for length 3
        // prints: java.lang.IndexOutOfBoundsException: Index: 5, Size: 3
        // prints: allowed
        // prints: java.lang.IllegalArgumentException: fromIndex(2) > toIndex(1)
        // prints: java.lang.IllegalStateException
        // prints: java.lang.IndexOutOfBoundsException: Index: 3, Size: 3
        // prints: java.lang.IndexOutOfBoundsException: Index: 5, Size: 3
        // prints: allowed
        // prints: java.lang.IllegalArgumentException: fromIndex(2) > toIndex(1)
        // prints: java.lang.IllegalStateException
        // prints: java.lang.ArrayIndexOutOfBoundsException: Array index out of range: 3
        // prints: java.lang.ArrayIndexOutOfBoundsException: 5 > 3
        // prints: allowed
        // prints: java.lang.IllegalArgumentException: fromIndex(2) > toIndex(1)
        // prints: java.lang.IllegalStateException
        // prints: java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3
        // prints: java.lang.UnsupportedOperationException
        // prints: allowed
        // prints: java.lang.IllegalArgumentException: fromIndex(2) > toIndex(1)
        // prints: java.lang.UnsupportedOperationException: remove
        // prints: java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3
        // prints: java.lang.UnsupportedOperationException
        // prints: java.lang.UnsupportedOperationException
        // prints: java.lang.IllegalArgumentException: fromIndex(2) > toIndex(1)
        // prints: java.lang.UnsupportedOperationException
        // prints: java.lang.IndexOutOfBoundsException: Index: 3 Size: 1
        // prints: java.lang.UnsupportedOperationException
        // prints: java.lang.UnsupportedOperationException
        // prints: java.lang.IllegalArgumentException: fromIndex(2) > toIndex(1)
        // prints: java.lang.UnsupportedOperationException
        // prints: java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3
        // prints: java.lang.UnsupportedOperationException
        // prints: java.lang.UnsupportedOperationException
        // prints: java.lang.IllegalArgumentException: fromIndex(2) > toIndex(1)
        // prints: java.lang.UnsupportedOperationException
        attempt(() -> new ArrayList<>(-1));
        // prints: java.lang.IllegalArgumentException: Illegal Capacity: -1
        attempt(() -> new Stack<>().pop());
        // prints: java.util.EmptyStackException
        attempt(() -> new LinkedList<>().removeFirst());
        // prints: java.util.NoSuchElementException
        attempt(() -> new ArrayDeque<>().push(null));
        // prints: java.lang.NullPointerException
        attempt(() -> new PriorityQueue<>().add(new Object()));
        // prints: java.lang.ClassCastException
        attempt(() -> new TreeSet<>().add(new Object()));
        // prints: java.lang.ClassCastException
        attempt(() -> new TreeMap<>().put(null, 1));
        // prints: java.lang.NullPointerException
        attempt(() -> new TreeSet<>(three).headSet(2).add(2));
        // prints: java.lang.IllegalArgumentException: key out of range
        attempt(() -> new TreeSet<>(three).subSet(3, 1));
        // prints: java.lang.IllegalArgumentException: fromKey > toKey
        attempt(() -> new HashMap<>().keySet().iterator().next());
        // prints: java.util.NoSuchElementException
        attempt(() -> Set.of(1, 1));
        // prints: java.lang.IllegalArgumentException: duplicate element: 1
        attempt(() -> Map.of(1, 2, 1, 3));
        // prints: java.lang.IllegalArgumentException: duplicate key: 1
        attempt(() -> Map.of(1, 2).entrySet().iterator().next().getKey());
        // prints: allowed
        attempt(() -> Collections.unmodifiableMap(new HashMap<>(Map.of(1, 2))).entrySet().forEach(e -> e.setValue(0)));
        // prints: java.lang.UnsupportedOperationException
        attempt(() -> three.contains(null));
        // prints: java.lang.NullPointerException
        attempt(() -> Collections.max(new ArrayList<Integer>()));
        // prints: java.util.NoSuchElementException
        attempt(() -> Optional.empty().get());
        // prints: java.util.NoSuchElementException: No value present
        attempt(() -> new Random().nextInt(0));
        // prints: java.lang.IllegalArgumentException: bound must be positive
        attempt(() -> Arrays.copyOfRange(new int[2], 2, 1));
        // prints: java.lang.IllegalArgumentException: 2 > 1
        attempt(() -> Arrays.copyOf(new int[2], -1));
        // prints: java.lang.NegativeArraySizeException: -1
        attempt(() -> Arrays.fill(new int[2], 0, 3, 1));
        // prints: java.lang.ArrayIndexOutOfBoundsException: Array index out of range: 3
    }
}

import java.util.*;

/** A program's own collections, built on the library's. The library's insides stay out of their way. */
public class ExtendedCollections {
    enum Day { MONDAY, TUESDAY { }, FRIDAY }

    static class Node {
        int value = 7;
    }

    static class CountingSet<E> extends HashSet<E> {
        int count;

        @Override
        public boolean add(E element) {
            count++;
            return super.add(element);
        }

        @Override
        public boolean addAll(Collection<? extends E> other) {
            count += other.size();
            return super.addAll(other);
        }
    }

    static class Index extends HashMap<String, Node> {
        Node table = new Node();

        public void added() {
            System.out.println("the library must not call this");
        }
    }

    static class Squares extends AbstractList<Integer> {
        public Integer get(int index) { return index * index; }
        public int size() { return 5; }
    }

    static class Pairs extends AbstractMap<String, Integer> {
        public Set<Entry<String, Integer>> entrySet() {
            return new LinkedHashSet<>(List.of(new SimpleEntry<>("a", 1), Map.entry("b", 2)));
        }
    }

    public static void main(String[] args) {
        CountingSet<String> counting = new CountingSet<>();
        counting.addAll(List.of("a", "b", "c"));
        System.out.println(counting.count);
        // prints: 6

        Index index = new Index();
        index.put("key", index.table);
        System.out.println(index.get("key").value);
        // prints: 7

        int size = 3;
        String elements = "outer";
        System.out.println(new ArrayList<Object>() {{ add(size); add(elements); }});
        // prints: [3, outer]

        System.out.println(new Squares() + " " + new Squares().indexOf(9) + " " + new Squares().subList(1, 3));
        // prints: [0, 1, 4, 9, 16] 3 [1, 4]
        System.out.println(new Pairs().get("b") + " " + new Pairs().values() + " " + Map.of("a", 1, "b", 2).equals(new Pairs()));
        // prints: 2 [1, 2] true

        Map<Day, Integer> hours = new EnumMap<>(Day.class);
        for (Day day : List.of(Day.FRIDAY, Day.TUESDAY, Day.FRIDAY)) hours.merge(day, 4, Integer::sum);
        System.out.println(hours + " " + EnumSet.complementOf(EnumSet.of(Day.TUESDAY)));
        // prints: {TUESDAY=4, FRIDAY=8} [MONDAY, FRIDAY]

        BitSet bits = new BitSet();
        bits.set(30, 35);
        bits.flip(32);
        bits.set(100);
        System.out.println(bits + " " + bits.nextClearBit(30) + " " + bits.length() + " " + bits.hashCode());
        // prints: {30, 31, 33, 34, 100} 32 101 -1073740556
        System.out.println(Optional.of("text").map(String::length).filter(n -> n > 9).orElse(-1));
        // prints: -1
        System.out.println(new StringJoiner("/", "<", ">").add("a").add(null));
        // prints: <a/null>
    }
}

import java.util.*;

/** The order of a hash table depends on its size, and on which method added each key. */
public class HashOrder {
    public static void main(String[] args) {
        List<String> words = List.of("fig plum lime pear kiwi date apple mango Aa BB".split(" "));
        System.out.println(new HashSet<>(words));
        // prints: [plum, date, Aa, BB, apple, pear, kiwi, fig, lime, mango]
        for (int capacity : new int[] {0, 3, 100}) {
            Set<String> set = new HashSet<>(capacity);
            set.addAll(words);
            System.out.println(set);
        }
        // prints: [plum, date, Aa, BB, apple, pear, kiwi, fig, lime, mango]
        // prints: [plum, date, Aa, BB, apple, pear, kiwi, fig, lime, mango]
        // prints: [date, kiwi, fig, plum, Aa, BB, apple, pear, lime, mango]

        Map<Integer, Integer> put = new HashMap<>();
        Map<Integer, Integer> merged = new HashMap<>();
        Map<Integer, Integer> old = new Hashtable<>();
        for (int key = 0; key < 160; key += 16) {
            put.put(key, 1);
            merged.merge(key, 1, Integer::sum);
            old.put(key, 1);
            if (key >= 96) System.out.println(put.keySet() + " " + merged.keySet());
        }
        // prints: [0, 16, 32, 48, 64, 80, 96] [96, 80, 64, 48, 32, 16, 0]
        // prints: [0, 16, 32, 48, 64, 80, 96, 112] [96, 64, 32, 0, 112, 80, 48, 16]
        // prints: [0, 32, 64, 96, 128, 16, 48, 80, 112] [128, 96, 64, 32, 0, 112, 80, 48, 16]
        // prints: [0, 32, 64, 96, 128, 16, 48, 80, 112, 144] [128, 96, 64, 32, 0, 144, 112, 80, 48, 16]
        System.out.println(old);
        // prints: {112=1, 64=1, 16=1, 128=1, 80=1, 32=1, 144=1, 96=1, 48=1, 0=1}

        Map<Integer, Integer> three = new HashMap<>(2);
        for (int key : new int[] {4, 9, 18}) three.computeIfAbsent(key, k -> k * k);
        System.out.println(three + " " + new HashMap<>(three));
        // prints: {4=16, 9=81, 18=324} {9=81, 18=324, 4=16}

        Random random = new Random(1);
        Map<Integer, Integer> map = new HashMap<>();
        int digest = 0;
        for (int step = 0; step < 600; step++) {
            int key = random.nextInt(90) * 1_000_003;
            switch (random.nextInt(5)) {
                case 0 -> map.put(key, step);
                case 1 -> map.remove(key);
                case 2 -> map.putIfAbsent(key, step);
                case 3 -> map.compute(key, (k, value) -> value == null ? k : null);
                default -> map.computeIfPresent(key, (k, value) -> value + 1);
            }
            if (step % 10 == 0) digest = 31 * digest + new ArrayList<>(map.entrySet()).hashCode();
        }
        System.out.println(map.size() + " " + digest);
        // prints: 53 -1562982358

        Map<String, Integer> cache = new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
                return size() > 3;
            }
        };
        for (String word : words) {
            cache.put(word, word.length());
            cache.get("fig");
        }
        System.out.println(cache + " " + new LinkedHashSet<>(words));
        // prints: {Aa=2, BB=2, fig=3} [fig, plum, lime, pear, kiwi, date, apple, mango, Aa, BB]

        List<Integer> key = new ArrayList<>(List.of(1));
        Set<List<Integer>> lost = new HashSet<>(Set.of(key));
        key.add(2);
        System.out.println(lost + " " + lost.contains(key) + " " + lost.remove(key));
        // prints: [[1, 2]] false false
        lost.removeIf(list -> true);
        System.out.println(lost.size());
        // prints: 0
    }
}

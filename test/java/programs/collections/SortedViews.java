import java.util.*;

/** Sorted maps and sets under seeded changes, made through their views as well. */
public class SortedViews {
    public static void main(String[] args) {
        Random random = new Random(2);
        TreeMap<Integer, Integer> map = new TreeMap<>();
        int digest = 0;
        for (int step = 0; step < 500; step++) {
            int key = random.nextInt(60);
            NavigableMap<Integer, Integer> view = map.subMap(key, random.nextBoolean(), key + 9, random.nextBoolean());
            if (random.nextBoolean()) view = view.descendingMap();
            switch (random.nextInt(8)) {
                case 0 -> map.remove(key);
                case 1 -> view.pollFirstEntry();
                case 2 -> view.keySet().removeIf(each -> each % 4 == 0);
                default -> view.put(key + 4, step);
            }
            digest = 31 * digest + Objects.hash(view.toString(), view.floorKey(key + 3), map.higherEntry(key));
        }
        System.out.println(map.keySet() + " " + digest);
        // prints: [5, 6, 7, 9, 10, 11, 13, 14, 15, 16, 17, 19, 21, 23, 25, 27, 29, 30, 31, 32, 33, 35, 37, 38, 39, 41, 43, 45, 49, 51, 53, 54, 55, 57, 58, 61, 62] -557202896

        TreeSet<String> names = new TreeSet<>(Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder()));
        Collections.addAll(names, "Al", "Bo", "Cyd", "Dora", "Eve");
        SortedSet<String> shorter = names.headSet("Dora");
        names.add("Jo");
        System.out.println(shorter + " " + names.descendingSet() + " " + names.ceiling("Fay"));
        // prints: [Jo, Bo, Al, Eve, Cyd] [Dora, Cyd, Eve, Al, Bo, Jo] Eve
        shorter.clear();
        System.out.println(names);
        // prints: [Dora]

        List<Integer> list = new ArrayList<>(List.of(5, 4, 3, 2, 1, 0));
        Collections.sort(list.subList(1, 5));
        list.subList(0, 3).subList(1, 2).clear();
        System.out.println(list);
        // prints: [5, 2, 3, 4, 0]
    }
}

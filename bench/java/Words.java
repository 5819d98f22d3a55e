import java.util.*;

/** Strings and the library's collections, with lambdas. */
public class Words {
    static String spell(int number) {
        StringBuilder word = new StringBuilder();
        for (int rest = number; rest > 0; rest /= 7) word.append("setpiec".charAt(rest % 7));
        return word.toString();
    }

    public static void main(String[] args) {
        Map<String, List<String>> anagrams = new HashMap<>();
        for (int number = 1; number < 50_000; number++) {
            String word = spell(number);
            char[] letters = word.toCharArray();
            Arrays.sort(letters);
            anagrams.computeIfAbsent(new String(letters), key -> new ArrayList<>()).add(word + "#" + number);
        }
        TreeMap<String, Integer> endings = new TreeMap<>();
        for (List<String> group : anagrams.values()) {
            group.sort(Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder()));
            for (String word : group) endings.merge(word.substring(word.length() - 3), 1, Integer::sum);
        }
        System.out.println(anagrams.size() + " " + endings.lastEntry());
    }
}

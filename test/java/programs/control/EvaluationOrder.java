import java.util.Arrays;

public class EvaluationOrder {
    static int total;
    int field;

    static int bump() {
        return ++total;
    }

    public static void main(String[] args) {
        int i = 1;
        System.out.println(i + i++ + i + (i = 10) * i); // prints: 104
        i = i++;
        i += i += 2;
        System.out.println(i + " " + ((i = 1) + (i = 2)) + " " + (i < (i = 3)));
        // prints: 22 3 true

        int[] first = new int[4], second = new int[4], array = first;
        i = 0;
        array[i] = i = 2;
        array[i++] = i++;
        array[(array = second).length - 1] = 9;
        array[bump()] += 5;
        array[bump()]++;
        System.out.println(Arrays.toString(first) + Arrays.toString(second));
        // prints: [2, 0, 3, 9][0, 5, 1, 0]

        total = 10;
        total += bump();
        System.out.println(total); // prints: 21

        EvaluationOrder one = new EvaluationOrder(), two = new EvaluationOrder(), current = one;
        current.field = (current = two).field + 1;
        System.out.println(one.field + " " + two.field); // prints: 1 0

        StringBuilder builder = new StringBuilder("a");
        System.out.println(builder + "|" + builder.append("b")); // prints: a|ab

        boolean flag = true;
        flag = !flag || flag && i > 0;
        flag ^= flag & !(flag = false);
        System.out.println(flag); // prints: false

        i = 5;
        try {
            i = 1 / (i - 5);
        } catch (ArithmeticException e) {
            System.out.println(i); // prints: 5
        }
    }
}

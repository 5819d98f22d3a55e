import java.util.Arrays;
import java.util.function.Supplier;

public class ArrayCopies {
    static Object copy(Object source, int start, Object target, int count) {
        System.arraycopy(source, start, target, 0, count);
        return target;
    }

    static void show(Supplier<Object> work) {
        try {
            Object result = work.get();
            System.out.println(result instanceof Object[] array ? Arrays.toString(array) : result);
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
        }
    }

    public static void main(String[] args) {
        int[] numbers = {1, 2, 3, 4};
        System.arraycopy(numbers, 0, numbers, 1, 3);
        System.out.println(Arrays.toString(numbers)); // prints: [1, 1, 2, 3]
        show(() -> copy(numbers, 2, new int[9], 3));
        // prints: ArrayIndexOutOfBoundsException: arraycopy: last source index 5 out of bounds for int[4]
        show(() -> copy(numbers, 0, new long[9], 1));
        // prints: ArrayStoreException: arraycopy: type mismatch: can not copy int[] into long[]

        String[] words = new String[2];
        show(() -> copy(new Object[] {"fits", 2}, 0, words, 2));
        // prints: ArrayStoreException: arraycopy: element type mismatch: can not cast one of the elements of java.lang.Object[] to the type of the destination array, java.lang.String
        System.out.println(words[0] + " " + words[1]); // prints: fits null
    }
}

package java.util;

/** The stable sort behind every sort of objects. Short stretches are sorted by insertion. */
final class MergeSort {
    private static final int SHORTEST_TO_MERGE = 32;

    private MergeSort() {}

    static void sort(Object[] array, int from, int to, Comparator<?> comparator) {
        Object[] spare = to - from < SHORTEST_TO_MERGE ? null : new Object[(to - from) / 2];
        sort(array, from, to, NaturalOrder.unless(comparator), spare);
    }

    private static void sort(
            Object[] array, int from, int to, Comparator<Object> order, Object[] spare) {
        if (to - from < 2) return;
        if (to - from < SHORTEST_TO_MERGE) {
            for (int i = endOfFirstRun(array, from, to, order); i < to; i++) {
                insert(array, from, i, order);
            }
            return;
        }
        int middle = (from + to) >>> 1;
        sort(array, from, middle, order, spare);
        sort(array, middle, to, order, spare);
        if (order.compare(array[middle], array[middle - 1]) >= 0) return;

        int count = middle - from;
        System.arraycopy(array, from, spare, 0, count);
        int left = 0;
        int right = middle;
        int target = from;
        while (left < count && right < to) {
            boolean takesRight = order.compare(array[right], spare[left]) < 0;
            array[target++] = takesRight ? array[right++] : spare[left++];
        }
        System.arraycopy(spare, left, array, target, count - left);
    }

    /** Finds how far the start is already in order. A start in reverse order is turned round. */
    private static int endOfFirstRun(Object[] array, int from, int to, Comparator<Object> order) {
        boolean falls = order.compare(array[from + 1], array[from]) < 0;
        int end = from + 2;
        while (end < to && (order.compare(array[end], array[end - 1]) < 0) == falls) end++;
        for (int i = from, j = end - 1; falls && i < j; i++, j--) {
            Object element = array[i];
            array[i] = array[j];
            array[j] = element;
        }
        return end;
    }

    /** Moves the element at the index back to its place, which a binary search finds. */
    private static void insert(Object[] array, int from, int index, Comparator<Object> order) {
        Object element = array[index];
        int low = from;
        int high = index;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (order.compare(element, array[middle]) < 0) high = middle;
            else low = middle + 1;
        }
        System.arraycopy(array, low, array, low + 1, index - low);
        array[low] = element;
    }
}

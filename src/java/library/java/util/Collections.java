package java.util;

import java.io.Serializable;
import java.util.function.IntFunction;

/** Algorithms on collections, small constant collections, and views. */
public class Collections {
    public static final List EMPTY_LIST = new ConstantList<Object>();
    public static final Set EMPTY_SET = new ConstantSet<Object>();
    public static final Map EMPTY_MAP = new ConstantMap<Object, Object>();

    private static Random shuffler;

    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> comparator) {
        list.sort(comparator);
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return Collections.<Object>binarySearch(list, key, null);
    }

    public static <T> int binarySearch(
            List<? extends T> list, T key, Comparator<? super T> comparator) {
        Comparator<Object> order = NaturalOrder.unless(comparator);
        return Arrays.search(list.size(), 0, list.size(), i -> order.compare(list.get(i), key));
    }

    public static <T> Comparator<T> reverseOrder() {
        return (Comparator<T>) NaturalOrder.DESCENDING;
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> comparator) {
        if (comparator == null) return (Comparator<T>) NaturalOrder.DESCENDING;
        return (a, b) -> comparator.compare(b, a);
    }

    public static <T extends Object & Comparable<? super T>> T min(
            Collection<? extends T> collection) {
        return Collections.<T>extreme(collection, null, -1);
    }

    public static <T extends Object & Comparable<? super T>> T max(
            Collection<? extends T> collection) {
        return Collections.<T>extreme(collection, null, 1);
    }

    public static <T> T min(Collection<? extends T> collection, Comparator<? super T> comparator) {
        return Collections.<T>extreme(collection, comparator, -1);
    }

    public static <T> T max(Collection<? extends T> collection, Comparator<? super T> comparator) {
        return Collections.<T>extreme(collection, comparator, 1);
    }

    private static <T> T extreme(
            Collection<? extends T> collection, Comparator<?> comparator, int sign) {
        Comparator<Object> order = NaturalOrder.unless(comparator);
        Iterator<? extends T> iterator = collection.iterator();
        T best = iterator.next();
        while (iterator.hasNext()) {
            T element = iterator.next();
            if (Integer.signum(order.compare(element, best)) == sign) best = element;
        }
        return best;
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> objects = (List<Object>) list;
        objects.set(i, objects.set(j, objects.get(i)));
    }

    public static void reverse(List<?> list) {
        Object[] old = list.toArray();
        if (old.length > 1) overwrite(list, old.length, i -> old[old.length - 1 - i]);
    }

    public static void rotate(List<?> list, int distance) {
        Object[] old = list.toArray();
        int shift = old.length == 0 ? 0 : Math.floorMod(distance, old.length);
        if (shift != 0) {
            overwrite(list, old.length, i -> old[(i - shift + old.length) % old.length]);
        }
    }

    public static void shuffle(List<?> list) {
        if (shuffler == null) shuffler = new Random();
        shuffle(list, shuffler);
    }

    /**
     * The Fisher-Yates shuffle: each place, from the last, takes one of the elements that are left.
     */
    public static void shuffle(List<?> list, Random random) {
        Object[] elements = list.toArray();
        for (int last = elements.length - 1; last > 0; last--) {
            int chosen = random.nextInt(last + 1);
            Object element = elements[chosen];
            elements[chosen] = elements[last];
            elements[last] = element;
        }
        if (elements.length > 1) overwrite(list, elements.length, i -> elements[i]);
    }

    public static <T> void fill(List<? super T> list, T element) {
        overwrite(list, list.size(), i -> element);
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        Object[] elements = source.toArray();
        if (elements.length > target.size()) {
            throw new IndexOutOfBoundsException("Source does not fit in dest");
        }
        overwrite(target, elements.length, i -> elements[i]);
    }

    /** An iterator does this in one pass, even on a linked list. */
    private static void overwrite(List<?> list, int count, IntFunction<Object> elementAt) {
        ListIterator<Object> iterator = ((List<Object>) list).listIterator();
        for (int i = 0; i < count; i++) {
            iterator.next();
            iterator.set(elementAt.apply(i));
        }
    }

    public static <T> boolean replaceAll(List<T> list, T oldElement, T newElement) {
        boolean changed = false;
        for (ListIterator<T> iterator = list.listIterator(); iterator.hasNext(); ) {
            if (Objects.equals(oldElement, iterator.next())) {
                iterator.set(newElement);
                changed = true;
            }
        }
        return changed;
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int i = 0; i + part.size() <= list.size(); i++) {
            if (part.equals(list.subList(i, i + part.size()))) return i;
        }
        return -1;
    }

    public static int lastIndexOfSubList(List<?> list, List<?> part) {
        for (int i = list.size() - part.size(); i >= 0; i--) {
            if (part.equals(list.subList(i, i + part.size()))) return i;
        }
        return -1;
    }

    public static int frequency(Collection<?> collection, Object element) {
        int count = 0;
        for (Object each : collection) {
            if (Objects.equals(element, each)) count++;
        }
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        Collection<?> searched = a instanceof Set ? a : b;
        for (Object element : searched == a ? b : a) {
            if (searched.contains(element)) return false;
        }
        return true;
    }

    public static <T> boolean addAll(Collection<? super T> collection, T... elements) {
        boolean changed = false;
        for (T element : elements) changed |= collection.add(element);
        return changed;
    }

    public static <T> Enumeration<T> enumeration(Collection<T> collection) {
        Iterator<T> iterator = collection.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() { return iterator.hasNext(); }
            public T nextElement() { return iterator.next(); }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> enumeration) {
        ArrayList<T> list = new ArrayList<T>();
        while (enumeration.hasMoreElements()) list.add(enumeration.nextElement());
        return list;
    }

    public static <T> List<T> emptyList() { return (List<T>) EMPTY_LIST; }
    public static <T> Set<T> emptySet() { return (Set<T>) EMPTY_SET; }
    public static <K, V> Map<K, V> emptyMap() { return (Map<K, V>) EMPTY_MAP; }

    public static <T> Iterator<T> emptyIterator() {
        return Collections.<T>emptyList().listIterator();
    }

    public static <T> ListIterator<T> emptyListIterator() {
        return Collections.<T>emptyList().listIterator();
    }

    public static <T> List<T> singletonList(T element) { return new ConstantList<T>(element); }
    public static <T> Set<T> singleton(T element) { return new ConstantSet<T>(element); }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        return new ConstantMap<K, V>(new AbstractMap.SimpleImmutableEntry<K, V>(key, value));
    }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        Object[] copies = new Object[count];
        for (int i = 0; i < count; i++) copies[i] = element;
        return new ConstantList<T>(copies);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> collection) {
        return new UnmodifiableCollection<T>(collection);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        return new UnmodifiableList<T>(list);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
        return new UnmodifiableSet<T>(set);
    }

    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> set) {
        return new UnmodifiableSet.Sorted<T>(set);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        return new UnmodifiableMap<K, V>(map);
    }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> map) {
        return new UnmodifiableMap.Sorted<K, V>(map);
    }

    // There is only one thread, so nothing needs a lock.
    public static <T> Collection<T> synchronizedCollection(Collection<T> collection) {
        return collection;
    }

    public static <T> List<T> synchronizedList(List<T> list) { return list; }
    public static <T> Set<T> synchronizedSet(Set<T> set) { return set; }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return map; }

    private static class ConstantList<E> extends FixedList<E> {
        ConstantList(Object... elements) {
            super(elements);
        }

        public E get(int index) {
            if (elements.length == 0) throw new IndexOutOfBoundsException("Index: " + index);
            if (index < 0 || index >= elements.length) throw outOfBounds(index, elements.length);
            return (E) elements[index];
        }

        public void sort(Comparator<? super E> comparator) {
            if (elements.length > 1) throw new UnsupportedOperationException();
        }
    }

    private static class ConstantSet<E> extends AbstractSet<E> implements Serializable {
        private final Object[] elements;

        ConstantSet(Object... elements) { this.elements = elements; }
        public int size() { return elements.length; }
        public Iterator<E> iterator() { return new FixedList<E>(elements).listIterator(); }
    }

    private static class ConstantMap<K, V> extends AbstractMap<K, V> implements Serializable {
        private final Object[] elements;

        ConstantMap(Object... entries) { elements = entries; }
        public Set<Entry<K, V>> entrySet() { return new ConstantSet<Entry<K, V>>(elements); }
    }
}

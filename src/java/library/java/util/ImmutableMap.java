package java.util;

/**
 * What Map.of gives. It keeps the order of the arguments, where the JDK's order changes with each
 * run.
 */
final class ImmutableMap<K, V> extends UnmodifiableMap<K, V> {
    private ImmutableMap(Map<K, V> map) {
        super(map);
    }

    static <K, V> Map<K, V> of(Object... keysAndValues) {
        Map<K, V> map = new LinkedHashMap<K, V>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            putNew(map, keysAndValues[i], keysAndValues[i + 1]);
        }
        return new ImmutableMap<K, V>(map);
    }

    static <K, V> Map<K, V> ofEntries(Object[] entries) {
        Map<K, V> map = new LinkedHashMap<K, V>();
        for (Object each : entries) {
            Entry<?, ?> entry = (Entry<?, ?>) each;
            putNew(map, entry.getKey(), entry.getValue());
        }
        return new ImmutableMap<K, V>(map);
    }

    private static <K, V> void putNew(Map<K, V> map, Object key, Object value) {
        if (key == null || value == null) throw new NullPointerException();
        if (map.put((K) key, (V) value) != null) {
            throw new IllegalArgumentException("duplicate key: " + key);
        }
    }

    public boolean containsKey(Object key) { return get(key) != null; }

    public boolean containsValue(Object value) {
        return map.containsValue(Objects.requireNonNull(value));
    }

    public V get(Object key) { return map.get(Objects.requireNonNull(key)); }

    /** What Map.entry gives. */
    static final class Pair<K, V> extends MapEntry<K, V> {
        Pair(K key, V value) { super(Objects.requireNonNull(key), Objects.requireNonNull(value)); }
        public V setValue(V value) { throw new UnsupportedOperationException("not supported"); }
    }
}

package java.util;

import java.io.Serializable;

/** A map whose keys are the constants of one enum. Each has a slot, at its ordinal. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V>
        implements Cloneable, Serializable {
    final Class<K> keyType;
    private final MapEntry<K, V>[] table;
    private int size;

    public EnumMap(Class<K> keyType) {
        this.keyType = keyType;
        table = (MapEntry<K, V>[]) new MapEntry[keyType.getEnumConstants().length];
    }

    public EnumMap(EnumMap<K, ? extends V> other) {
        this((Map<K, ? extends V>) other);
    }

    public EnumMap(Map<K, ? extends V> other) {
        this(EnumMap.<K>keyTypeOf(other));
        putAll(other);
    }

    private static <K extends Enum<K>> Class<K> keyTypeOf(Map<K, ?> map) {
        if (map instanceof EnumMap) return ((EnumMap<K, ?>) map).keyType;
        if (map.isEmpty()) throw new IllegalArgumentException("Specified map is empty");
        return map.keySet().iterator().next().getDeclaringClass();
    }

    Entry<K, V> entryFor(Object key) {
        return keyType.isInstance(key) ? table[((Enum<?>) key).ordinal()] : null;
    }

    public int size() { return size; }
    public Set<Entry<K, V>> entrySet() { return new MapViews.Entries<K, V>(this); }
    public EnumMap<K, V> clone() { return new EnumMap<K, V>(this); }

    public V put(K key, V value) {
        if (!keyType.isInstance(key)) {
            throw new ClassCastException(key.getClass() + " != " + keyType);
        }
        if (table[key.ordinal()] != null) return table[key.ordinal()].setValue(value);
        table[key.ordinal()] = new MapEntry<K, V>(key, value);
        size++;
        return null;
    }

    public V remove(Object key) {
        Entry<K, V> entry = entryFor(key);
        if (entry == null) return null;
        table[entry.getKey().ordinal()] = null;
        size--;
        return entry.getValue();
    }

    public void clear() {
        for (int i = 0; i < table.length; i++) table[i] = null;
        size = 0;
    }

    Iterator<Entry<K, V>> entryIterator() {
        return new Iterator<Entry<K, V>>() {
            private int cursor;
            private K current;

            public boolean hasNext() {
                while (cursor < table.length && table[cursor] == null) cursor++;
                return cursor < table.length;
            }

            public Entry<K, V> next() {
                if (!hasNext()) throw new NoSuchElementException();
                current = table[cursor].key;
                return table[cursor++];
            }

            public void remove() {
                if (current == null) throw new IllegalStateException();
                EnumMap.this.remove(current);
                current = null;
            }
        };
    }
}

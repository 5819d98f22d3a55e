package java.util;

import java.io.Serializable;

/** Everything that a map can do once it has entrySet(). */
public abstract class AbstractMap<K, V> implements Map<K, V> {
    protected AbstractMap() {}

    public abstract Set<Entry<K, V>> entrySet();

    /** The library's own maps override this with something quicker than a search of every entry. */
    Entry<K, V> entryFor(Object key) {
        for (Entry<K, V> entry : entrySet()) {
            if (Objects.equals(key, entry.getKey())) return entry;
        }
        return null;
    }

    Iterator<? extends Entry<K, V>> entryIterator() {
        return entrySet().iterator();
    }

    public int size() { return entrySet().size(); }
    public boolean isEmpty() { return size() == 0; }
    public boolean containsKey(Object key) { return entryFor(key) != null; }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }
    public void clear() { entrySet().clear(); }
    public Set<K> keySet() { return new MapViews.Keys<K>(this); }
    public Collection<V> values() { return new MapViews.Values<V>(this); }

    public boolean containsValue(Object value) {
        for (Entry<K, V> entry : entrySet()) {
            if (Objects.equals(value, entry.getValue())) return true;
        }
        return false;
    }

    public V get(Object key) {
        Entry<K, V> entry = entryFor(key);
        return entry == null ? null : entry.getValue();
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public V remove(Object key) {
        for (Iterator<Entry<K, V>> iterator = entrySet().iterator(); iterator.hasNext(); ) {
            Entry<K, V> entry = iterator.next();
            if (Objects.equals(key, entry.getKey())) {
                V old = entry.getValue();
                iterator.remove();
                return old;
            }
        }
        return null;
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Map<?, ?> map) || map.size() != size()) return false;
        try {
            for (Entry<K, V> entry : entrySet()) {
                if (!Objects.equals(entry.getValue(), map.get(entry.getKey()))) return false;
                if (entry.getValue() == null && !map.containsKey(entry.getKey())) return false;
            }
            return true;
        } catch (ClassCastException | NullPointerException cannotBeAKey) {
            return false;
        }
    }

    public int hashCode() {
        int hash = 0;
        for (Entry<K, V> entry : entrySet()) hash += entry.hashCode();
        return hash;
    }

    public String toString() {
        StringBuilder text = new StringBuilder("{");
        String separator = "";
        for (Entry<K, V> entry : entrySet()) {
            text.append(separator).append(entry.getKey() == this ? "(this Map)" : entry.getKey());
            text.append('=').append(entry.getValue() == this ? "(this Map)" : entry.getValue());
            separator = ", ";
        }
        return text.append('}').toString();
    }

    /** A key and a value that belong to no map. */
    public static class SimpleEntry<K, V> extends MapEntry<K, V> implements Serializable {
        public SimpleEntry(K key, V value) { super(key, value); }

        public SimpleEntry(Entry<? extends K, ? extends V> other) {
            super(other.getKey(), other.getValue());
        }
    }

    public static class SimpleImmutableEntry<K, V> extends MapEntry<K, V> implements Serializable {
        public SimpleImmutableEntry(K key, V value) { super(key, value); }

        public SimpleImmutableEntry(Entry<? extends K, ? extends V> other) {
            super(other.getKey(), other.getValue());
        }

        public V setValue(V value) { throw new UnsupportedOperationException(); }
    }
}

package java.util;

/** A map seen as a collection. Removing from the view removes from the map. */
final class MapViews {
    private MapViews() {}

    static class Keys<K> extends AbstractSet<K> {
        final AbstractMap<K, ?> map;

        Keys(AbstractMap<K, ?> map) {
            this.map = map;
        }

        public int size() { return map.size(); }
        public void clear() { map.clear(); }
        public boolean contains(Object key) { return map.containsKey(key); }
        public Iterator<K> iterator() { return new KeyIterator<K>(map.entryIterator()); }

        public boolean remove(Object key) {
            int oldSize = map.size();
            map.remove(key);
            return map.size() < oldSize;
        }
    }

    static class Values<V> extends AbstractCollection<V> {
        final AbstractMap<?, V> map;

        Values(AbstractMap<?, V> map) {
            this.map = map;
        }

        public int size() { return map.size(); }
        public void clear() { map.clear(); }
        public boolean contains(Object value) { return map.containsValue(value); }
        public Iterator<V> iterator() { return new ValueIterator<V>(map.entryIterator()); }
    }

    /** Only for a map that has its own size(), clear(), entryFor() and entryIterator(). */
    static class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        final AbstractMap<K, V> map;

        Entries(AbstractMap<K, V> map) {
            this.map = map;
        }

        public int size() { return map.size(); }
        public void clear() { map.clear(); }

        public Iterator<Map.Entry<K, V>> iterator() {
            return (Iterator<Map.Entry<K, V>>) map.entryIterator();
        }

        public boolean contains(Object other) {
            if (!(other instanceof Map.Entry<?, ?> wanted)) return false;
            Map.Entry<K, V> entry = map.entryFor(wanted.getKey());
            return entry != null && Objects.equals(entry.getValue(), wanted.getValue());
        }

        public boolean remove(Object entry) {
            if (!contains(entry)) return false;
            map.remove(((Map.Entry<?, ?>) entry).getKey());
            return true;
        }
    }

    static class KeyIterator<K> implements Iterator<K> {
        private final Iterator<? extends Map.Entry<K, ?>> entries;

        KeyIterator(Iterator<? extends Map.Entry<K, ?>> entries) {
            this.entries = entries;
        }

        public boolean hasNext() { return entries.hasNext(); }
        public K next() { return entries.next().getKey(); }
        public void remove() { entries.remove(); }
    }

    static class ValueIterator<V> implements Iterator<V> {
        private final Iterator<? extends Map.Entry<?, V>> entries;

        ValueIterator(Iterator<? extends Map.Entry<?, V>> entries) {
            this.entries = entries;
        }

        public boolean hasNext() { return entries.hasNext(); }
        public V next() { return entries.next().getValue(); }
        public void remove() { entries.remove(); }
    }
}

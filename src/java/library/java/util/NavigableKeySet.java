package java.util;

/** The keys of a sorted map, seen as a sorted set. */
class NavigableKeySet<E> extends AbstractSet<E> implements NavigableSet<E> {
    AbstractNavigableMap<E, Object> map;

    NavigableKeySet(NavigableMap<E, ?> map) {
        this.map = (AbstractNavigableMap<E, Object>) map;
    }

    NavigableSet<E> viewOf(NavigableMap<E, ?> part) {
        return new NavigableKeySet<E>(part);
    }

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean contains(Object element) { return map.entryFor(element) != null; }
    public void clear() { map.clear(); }
    public Comparator<? super E> comparator() { return map.comparator(); }
    public Iterator<E> iterator() { return new MapViews.KeyIterator<E>(map.entryIterator()); }
    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }

    public boolean remove(Object element) {
        TreeMap.Node<E, Object> node = (TreeMap.Node<E, Object>) map.entryFor(element);
        if (node != null) map.delete(node);
        return node != null;
    }

    public E first() { return map.firstKey(); }
    public E last() { return map.lastKey(); }
    public E lower(E element) { return map.lowerKey(element); }
    public E floor(E element) { return map.floorKey(element); }
    public E ceiling(E element) { return map.ceilingKey(element); }
    public E higher(E element) { return map.higherKey(element); }
    public E pollFirst() { return map.keyOf(map.pollFirstEntry()); }
    public E pollLast() { return map.keyOf(map.pollLastEntry()); }

    public NavigableSet<E> descendingSet() { return viewOf(map.descendingMap()); }
    public SortedSet<E> headSet(E to) { return headSet(to, false); }
    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }
    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return viewOf(map.headMap(to, inclusive));
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return viewOf(map.tailMap(from, inclusive));
    }

    public NavigableSet<E> subSet(E from, boolean includesFrom, E to, boolean includesTo) {
        return viewOf(map.subMap(from, includesFrom, to, includesTo));
    }
}

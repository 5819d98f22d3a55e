import java.util.Iterator;
import java.util.NoSuchElementException;

/** A set of integers. Its native methods are those of the engine's own SetOfInt. */
public final class SetOfInt implements Iterable<Integer> {
    public SetOfInt() {
        makeEmpty();
    }

    private native void makeEmpty();

    public static native SetOfInt of(int... values);

    /** The integers from first up to last, both included. */
    public static native SetOfInt range(int first, int last);

    public native SetOfInt union(SetOfInt other);

    public native SetOfInt intersection(SetOfInt other);

    public native SetOfInt minus(SetOfInt other);

    public native void insert(int member);

    public native void remove(int member);

    public native boolean contains(int value);

    public native int size();

    public native boolean isEmpty();

    @Override
    public native boolean equals(Object other);

    @Override
    public native int hashCode();

    @Override
    public native String toString();

    /** Visits the members in ascending order. Changing the set on the way throws nothing. */
    @Override
    public Iterator<Integer> iterator() {
        return new Members(this);
    }

    private static final class Members implements Iterator<Integer> {
        private final SetOfInt set;
        private Integer last;
        private boolean canRemove;

        Members(SetOfInt set) {
            this.set = set;
            start(set);
        }

        private native void start(SetOfInt set);

        private native int advance();

        @Override
        public native boolean hasNext();

        @Override
        public Integer next() {
            if (!hasNext()) {
                throw new NoSuchElementException("this iterator has no members left");
            }
            last = advance();
            canRemove = true;
            return last;
        }

        @Override
        public void remove() {
            if (!canRemove) {
                throw new IllegalStateException("each remove() needs a next() before it");
            }
            canRemove = false;
            set.remove(last);
        }
    }
}

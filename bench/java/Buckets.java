/** Small objects, boxes and virtual calls: a hash set whose buckets are linked lists. */
public class Buckets {
    record Cell(int row, int column) {}

    static class Link<T> {
        final T item;
        Link<T> next;

        Link(T item, Link<T> next) {
            this.item = item;
            this.next = next;
        }
    }

    static class ChainedSet<T> {
        @SuppressWarnings("unchecked")
        private final Link<T>[] chains = new Link[61];

        /** Adds the item if it is missing, and otherwise removes it. */
        boolean toggle(T item) {
            int index = Math.floorMod(item.hashCode(), chains.length);
            Link<T> before = null;
            for (Link<T> link = chains[index]; link != null; before = link, link = link.next) {
                if (!link.item.equals(item)) continue;
                if (before == null) chains[index] = link.next;
                else before.next = link.next;
                return false;
            }
            chains[index] = new Link<>(item, chains[index]);
            return true;
        }
    }

    public static void main(String[] args) {
        ChainedSet<Integer> numbers = new ChainedSet<>();
        ChainedSet<Cell> cells = new ChainedSet<>();
        int added = 0;
        for (int i = 0; i < 600_000; i++) {
            if (numbers.toggle(i * i % 409)) added++;
            if (i % 4 == 0 && cells.toggle(new Cell(i % 13, i % 17))) added++;
        }
        System.out.println(added);
    }
}

/** A set of int, by linear probing. */
public class SlotSet {
  private static final byte FREE = 0, USED = 1, GONE = 2;
  private int[] keys;
  private byte[] marks;
  private int members, taken;

  public SlotSet(int slots) {
    keys = new int[slots];
    marks = new byte[slots];
  }

  private int slotOf(int key) {
    int slot = Math.floorMod(key, keys.length);
    while (marks[slot] == GONE || marks[slot] == USED && keys[slot] != key)
      slot = (slot + 1) % keys.length;
    return slot;
  }

  public void add(int key) {
    if (has(key)) return;
    if (2 * (taken + 1) > keys.length) enlarge();
    int slot = slotOf(key);
    keys[slot] = key;
    marks[slot] = USED;
    members++;
    taken++;
  }

  public void discard(int key) {
    if (!has(key)) return;
    marks[slotOf(key)] = GONE;
    members--;
  }

  public boolean has(int key) {
    return marks[slotOf(key)] == USED;
  }

  public int count() {
    return members;
  }

  public int getTableSize() {
    return keys.length;
  }

  private void enlarge() {
    SlotSet larger = new SlotSet(4 * members + 5);
    for (int i = 0; i < keys.length; i++) if (marks[i] == USED) larger.add(keys[i]);
    keys = larger.keys;
    marks = larger.marks;
    taken = members;
  }
}

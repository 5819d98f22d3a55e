// Keys with one remainder share a chain.
public class Chaining {
  static Node[] table = new Node[5];

  public static void main(String[] args) {
    add(3);
    add(11);
    add(18);
    add(23);
    System.out.println(contains(3));
  }

  static void add(int key) {
    int i = key % table.length;
    table[i] = new Node(key, table[i]);
  }

  static boolean contains(int key) {
    Node at = table[key % table.length];
    while (at != null && at.key != key) {
      at = at.next;
    }
    return at != null;
  }
}

class Node {
  int key;
  Node next;

  Node(int key, Node next) {
    this.key = key;
    this.next = next;
  }
}

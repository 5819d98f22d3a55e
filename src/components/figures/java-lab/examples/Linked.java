// To remove a node, make the arrow skip it.
public class Linked {
  public static void main(String[] args) {
    Node head = null;
    for (int n = 3; n >= 1; n--) {
      head = new Node(n, head);
    }

    head.next = head.next.next;

    Node at = head;
    while (at != null) {
      System.out.println(at.item);
      at = at.next;
    }
  }
}

class Node {
  int item;
  Node next;

  Node(int item, Node next) {
    this.item = item;
    this.next = next;
  }
}

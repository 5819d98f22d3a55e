// == compares arrows, and equals compares text.
public class TwoStrings {
  public static void main(String[] args) {
    String a = new String("hi");
    String b = new String("hi");
    System.out.println(a == b);
    System.out.println(a.equals(b));

    // Equal literals are one object.
    String c = "hi";
    String d = "hi";
    System.out.println(c == d);
  }
}

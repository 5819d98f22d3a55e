// Two variables, but only one object.
public class Aliasing {
  public static void main(String[] args) {
    Counter a = new Counter();
    Counter b = a;
    b.count = 5;
    System.out.println(a.count);

    b = new Counter();
    b.count = 9;
    System.out.println(a.count);
  }
}

class Counter {
  int count;
}

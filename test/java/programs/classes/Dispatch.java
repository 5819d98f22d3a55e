import java.util.*;

public class Dispatch {
    interface Greeter {
        default String greet() {
            return "hello from " + name();
        }

        String name();
    }

    interface Loud extends Greeter {
        default String greet() {
            return Greeter.super.greet().toUpperCase();
        }
    }

    abstract static class Animal implements Greeter {
        String sound = "...";

        private String secret() {
            return "animal";
        }

        Animal copy() {
            return this;
        }

        public String name() {
            return getClass().getSimpleName();
        }
    }

    static class Cat extends Animal {
        String sound = "mew";

        String secret() {
            return "cat";
        }

        Cat copy() {
            return new Cat();
        }
    }

    static class Dog extends Animal implements Loud {
        public String name() {
            return "big " + super.name();
        }
    }

    enum Sign {
        PLUS { int apply(int a) { return a; } },
        MINUS { int apply(int a) { return -a; } };

        abstract int apply(int a);
    }

    record Point(int x, double y, String label) {}

    int count = 1;

    class Counter {
        int next() {
            return count++;
        }
    }

    public static void main(String[] args) {
        for (Greeter each : new Greeter[] {new Cat(), new Dog(), () -> "a lambda", (Loud) () -> "another"}) {
            System.out.println(each.greet());
            // prints: hello from Cat
            // prints: HELLO FROM BIG DOG
            // prints: hello from a lambda
            // prints: HELLO FROM ANOTHER
        }
        Animal cat = new Cat();
        System.out.println(cat.sound + ((Cat) cat).sound + " " + cat.secret() + " " + (cat.copy() == cat));
        // prints: ...mew animal false
        System.out.println(Sign.valueOf("MINUS").apply(4) + " " + Arrays.toString(Sign.values()));
        // prints: -4 [PLUS, MINUS]
        Point point = new Point(1, 2, null);
        System.out.println(point + " " + point.equals(new Point(1, 2.0, null)));
        // prints: Point[x=1, y=2.0, label=null] true

        Dispatch outer = new Dispatch();
        int step = 10;
        Counter counter = outer.new Counter() {
            int next() {
                return super.next() * step;
            }
        };
        System.out.println(counter.next() + counter.next() + " " + outer.count); // prints: 30 3

        Object grid = new int[2][3];
        System.out.println((grid instanceof Object[]) + " " + (grid instanceof int[]) + " " + (grid instanceof Cloneable));
        // prints: true false true
        int[][] copy = ((int[][]) grid).clone();
        System.out.println((copy != grid) + " " + (copy[1] == ((int[][]) grid)[1]) + " " + copy.getClass().getName());
        // prints: true true [[I
    }
}

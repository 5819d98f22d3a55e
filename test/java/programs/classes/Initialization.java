public class Initialization {
    static int say(String word) {
        System.out.print(word + " ");
        return word.length();
    }

    interface Plain {
        int MARK = say("Plain");
    }

    interface WithDefault {
        int MARK = say("WithDefault");

        default void act() {}
    }

    static class Parent {
        static int inherited = say("Parent");
        int early = describe();

        int describe() {
            return 0;
        }
    }

    static class Child extends Parent implements Plain, WithDefault {
        static final int CONSTANT = 3;
        static int own = say("Child");
        int late = 5;

        { say("block"); }

        Child() {
            this(say("argument"));
            say("body");
        }

        Child(int unused) {}

        int describe() {
            return say("late=" + late);
        }
    }

    static class Egg {
        static int size = Hen.size + 1;
    }

    static class Hen {
        static int size = Egg.size + 10;
    }

    static class Broken {
        static int ready = 1;
        static int value = peek() / (ready - 1);
    }

    static int peek() {
        return Broken.ready;
    }

    public static void main(String[] args) {
        System.out.println(Child.CONSTANT + " " + new Child[1].length + " " + Child.class.getSimpleName());
        // prints: 3 1 Child
        System.out.println(Child.inherited); // prints: Parent 6
        System.out.println(new Child().late);
        // prints: WithDefault Child argument late=0 block body 5
        System.out.println(Egg.size + " " + Hen.size); // prints: 11 10
        try {
            Broken.value++;
        } catch (ExceptionInInitializerError e) {
            System.out.println(e + " " + e.getCause());
            // prints: java.lang.ExceptionInInitializerError java.lang.ArithmeticException: / by zero
        }
        peek(); // throws: java.lang.NoClassDefFoundError: Could not initialize class Initialization$Broken
    }
}

public class Finally {
    static String log = "";

    static int keepsTheValue() {
        int x = 1;
        try {
            return x;
        } finally {
            x = 2;
        }
    }

    static int overridesAnException() {
        try {
            throw new IllegalStateException();
        } finally {
            return 7;
        }
    }

    static long nested() {
        try {
            try {
                return 5L;
            } finally {
                log += "inner ";
            }
        } finally {
            log += "outer";
        }
    }

    static String loops() {
        String seen = "";
        rows:
        for (int row = 0; row < 3; row++) {
            for (int column = 0; ; column++) {
                try {
                    if (row == 2) break rows;
                    if (column == 0) continue;
                    continue rows;
                } finally {
                    seen += "[" + row + column + "]";
                }
            }
        }
        return seen;
    }

    static int yields(int n) {
        return 100 + switch (n) {
            case 0 -> 0;
            default -> {
                try {
                    yield 10 / (n - 1);
                } catch (ArithmeticException e) {
                    yield -1;
                } finally {
                    log = "yielded " + n;
                }
            }
        };
    }

    public static void main(String[] args) {
        System.out.println(keepsTheValue()); // prints: 1
        System.out.println(overridesAnException()); // prints: 7
        System.out.println(nested() + " " + log); // prints: 5 inner outer
        System.out.println(loops()); // prints: [00][01][10][11][20]
        System.out.println(yields(3) + " " + yields(1) + " " + log); // prints: 105 99 yielded 1
        try {
            throw new IllegalStateException("first");
        } catch (IllegalStateException e) {
            throw new IllegalArgumentException("second");
        } finally {
            System.out.println("last"); // prints: last
        } // throws: java.lang.IllegalArgumentException: second
    }
}

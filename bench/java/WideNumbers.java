import java.util.Random;

/** Arithmetic on longs and doubles, which the host cannot hold as small integers. */
public class WideNumbers {
    static int collatzSteps(long number) {
        int steps = 0;
        for (; number != 1; steps++) number = number % 2 == 0 ? number / 2 : 3 * number + 1;
        return steps;
    }

    static boolean escapes(double real, double imaginary) {
        double x = 0, y = 0;
        for (int i = 0; i < 100; i++) {
            double nextX = x * x - y * y + real;
            y = 2 * x * y + imaginary;
            x = nextX;
            if (x * x + y * y > 4) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        long steps = 0;
        for (int start = 1; start < 50_000; start++) steps += collatzSteps(start);
        Random random = new Random(1);
        double distance = 0;
        for (int i = 0; i < 100_000; i++) {
            double x = random.nextDouble() * 2 - 1, y = random.nextDouble();
            if (!escapes(x, y)) distance += Math.sqrt(x * x + y * y);
        }
        System.out.println(steps + " " + Math.round(distance));
    }
}

import java.util.*;

/** A seed gives the same numbers as on the JDK. */
public class SeededRandom {
    public static void main(String[] args) {
        for (long seed : new long[] {0, 42, -1, Long.MIN_VALUE + 5}) {
            Random random = new Random(seed);
            System.out.println(random.nextInt() + " " + random.nextInt(6) + " " + random.nextInt(64)
                    + " " + random.nextInt(1_500_000_000) + " " + random.nextInt(-5, 5));
            System.out.println(random.nextLong() + " " + random.nextLong(1000) + " " + random.nextBoolean());
            System.out.println(random.nextDouble() + " " + random.nextDouble(1, 3) + " " + random.nextFloat());
            int digest = 0;
            for (int i = 0; i < 200; i++) digest = 31 * digest + Double.hashCode(random.nextGaussian());
            byte[] bytes = new byte[6];
            random.nextBytes(bytes);
            System.out.println(digest + " " + Arrays.toString(bytes));
        }
        // prints: -1155484576 4 15 1302116447 0
        // prints: 5700976833288827063 975 true
        // prints: 0.3332183994766498 1.770378369481437 0.9848415
        // prints: 1690524800 [-27, 15, 113, -64, 39, 19]
        // prints: -1170105035 3 43 102948884 -5
        // prints: -1068554554583376509 247 false
        // prints: 0.9033722646721782 1.7375658268226113 0.275748
        // prints: 1589819944 [-99, -60, -84, 29, -99, -81]
        // prints: 1155099827 5 0 1176895439 -1
        // prints: -7364023878800395366 605 false
        // prints: 0.8060372517968333 1.1135787984617282 0.08237094
        // prints: 1864736250 [-61, 21, -108, -29, -25, 3]
        // prints: -1157408321 4 5 1313869424 1
        // prints: -1015038578381883748 906 false
        // prints: 0.6977123432245299 1.5555346115156188 0.7599608
        // prints: 46251676 [89, 14, 85, -76, 27, -28]
        System.out.println(new Random().nextLong() == new Random().nextLong());
        // prints: false
    }
}

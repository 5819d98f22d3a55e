public class Primitives {
    static void print(Object... values) {
        System.out.println(java.util.Arrays.toString(values));
    }

    public static void main(String[] args) {
        int least = Integer.MIN_VALUE, most = Integer.MAX_VALUE, minusOne = -1, seven = 7, zero = 0;
        print(most + 1, least - 1, most * most, least / minusOne, least % minusOne, -least, zero - least);
        // prints: [-2147483648, 2147483647, 1, -2147483648, 0, -2147483648, -2147483648]
        print(-seven / 2, -seven % 2, seven % -2, 1.0 / (-seven % 7), 1.0 / -zero, 1.0 / (zero * minusOne));
        // prints: [-3, -1, 1, Infinity, Infinity, Infinity]
        print(seven << 33, minusOne >>> 0, minusOne >>> 28, least >> -1, seven << 34L, ~seven);
        // prints: [14, -1, 15, -1, 28, -8]

        long small = Long.MIN_VALUE, large = Long.MAX_VALUE;
        print(large + 1, large * large, small / minusOne, -small, small % 7, large << 65, small >>> 1, small >> 70);
        // prints: [-9223372036854775808, 1, -9223372036854775808, -9223372036854775808, -1, -2, 4611686018427387904, -144115188075855872]
        print((int) large, (short) small, (char) large + 0, (byte) (seven * 40), (float) large, (double) large);
        // prints: [-1, 0, 65535, 24, 9.223372E18, 9.223372036854776E18]
        long nearTie = (1L << 60) + (1L << 36) + seven / 7;
        print((long) (float) nearTie, (long) (float) -nearTie, (float) most, large & 0xff ^ 1 | 256);
        // prints: [1152921642045800448, -1152921642045800448, 2.14748365E9, 510]

        double notANumber = 0.0 / zero, huge = 1e300, negativeZero = -0.0;
        print((int) notANumber, (long) notANumber, (int) huge, (long) -huge, (byte) huge, (char) -huge + 0);
        // prints: [0, 0, 2147483647, -9223372036854775808, -1, 0]
        print(notANumber < 1, notANumber >= 1, !(notANumber > 1), notANumber != notANumber, negativeZero == 0);
        // prints: [false, false, true, true, true]
        print(negativeZero, (int) negativeZero, (float) huge, 5.5 % -seven, (int) (-seven / 2.0), huge * huge);
        // prints: [-0.0, 0, Infinity, 5.5, -3, Infinity]

        float tenth = 0.1f, sum = 0;
        for (int i = 0; i < 10; i++) sum += tenth;
        print(sum, (double) tenth, tenth * 3, tenth / 3, tenth == 0.1, "" + tenth + huge);
        // prints: [1.0000001, 0.10000000149011612, 0.3, 0.033333335, false, 0.11.0E300]

        byte wraps = 127;
        char letter = 'a';
        short shifted = -1;
        wraps++;
        letter += 1.7;
        shifted >>>= 1;
        seven *= 1.5;
        print(wraps, letter, shifted, seven, letter + 1, "" + letter + 1 + true + null + large);
        // prints: [-128, b, -1, 10, 99, b1truenull9223372036854775807]

        long[] longs = {1};
        float[] floats = {0.1f};
        byte[] bytes = {-128};
        longs[0] <<= 40;
        floats[0] *= 3;
        bytes[0]--;
        print(longs[0], floats[0], bytes[0]); // prints: [1099511627776, 0.3, 127]
    }
}

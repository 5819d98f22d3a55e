public class Switches {
    enum Day { MONDAY, SATURDAY, SUNDAY }

    static String fallThrough(int n) {
        String seen = "";
        switch (n) {
            case -1:
                int later;
                seen += "a";
            default:
                seen += "d";
            case Integer.MAX_VALUE:
                later = 2;
                seen += later;
                break;
            case 'x':
                seen += "x";
        }
        return seen;
    }

    static int collide(String key) {
        return switch (key) {
            case "Aa" -> 1;
            case "BB", "" -> 2;
            default -> {
                int length = key.length();
                yield -length;
            }
        };
    }

    static String describe(Object thing) {
        while (!(thing instanceof String text)) thing = String.valueOf(thing);
        if (!(thing instanceof CharSequence letters) || letters.length() == 0) return "empty";
        return text + letters.length();
    }

    public static void main(String[] args) {
        System.out.println(fallThrough(-1) + fallThrough(0) + fallThrough(Integer.MAX_VALUE) + fallThrough(120));
        // prints: ad2d22x
        System.out.println(collide("Aa") + " " + collide(new String("BB")) + " " + collide("C#"));
        // prints: 1 2 -2
        for (Day day : Day.values()) {
            switch (day) {
                case SATURDAY -> { continue; }
                case SUNDAY -> System.out.print("rest ");
            }
            System.out.println(day);
            // prints: MONDAY
            // prints: rest SUNDAY
        }
        int n = 0;
        block:
        {
            do {
                if (++n == 2) continue;
                if (n == 4) break block;
            } while (n < 9);
            n = -1;
        }
        System.out.println(n + describe(42) + describe("")); // prints: 4422empty
    }
}

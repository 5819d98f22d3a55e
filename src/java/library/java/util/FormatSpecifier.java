package java.util;

import java.math.BigInteger;

/** One part of a format, of the form %[number$][flags][width][.precision]conversion. */
final class FormatSpecifier {
    private static final String FLAGS = "-#+ 0,(<";

    private final String format;
    final int start;
    int end;
    FormatSpecifier next;

    // A number that is not given is -1.
    int argumentNumber = -1;
    private int width;
    private int precision = -1;
    private String flags = "";
    private char conversion;
    private boolean isUpperCase;

    /** Gives the first specifier of a chain, or null. */
    static FormatSpecifier parse(String format) {
        FormatSpecifier first = null;
        FormatSpecifier last = null;
        for (int start = format.indexOf('%'); start >= 0; start = format.indexOf('%', last.end)) {
            FormatSpecifier specifier = new FormatSpecifier(format, start);
            if (last == null) first = specifier;
            else last.next = specifier;
            last = specifier;
        }
        return first;
    }

    private FormatSpecifier(String format, int start) {
        this.format = format;
        this.start = start;
        end = start + 1;
        int number = readNumber();
        if (number >= 0 && skip('$')) argumentNumber = number;
        else end = start + 1;
        while (FLAGS.indexOf(peek()) >= 0) flags += format.charAt(end++);
        width = readNumber();
        boolean hasPoint = skip('.');
        if (hasPoint) precision = readNumber();

        char letter = peek();
        boolean isLetter = letter < 128 && Character.isLetter(letter) || letter == '%';
        if (!isLetter || hasPoint && precision < 0) {
            throw unknown(start + 1 < format.length() ? format.charAt(start + 1) : '%');
        }
        end++;
        isUpperCase = "BHSCXEG".indexOf(letter) >= 0;
        conversion = isUpperCase ? Character.toLowerCase(letter) : letter;
        check();
    }

    private char peek() {
        return end < format.length() ? format.charAt(end) : 0;
    }

    private boolean skip(char c) {
        if (peek() != c) return false;
        end++;
        return true;
    }

    private int readNumber() {
        int first = end;
        while (peek() >= '0' && peek() <= '9') end++;
        return end == first ? -1 : Integer.parseInt(format.substring(first, end));
    }

    boolean has(char flag) {
        return flags.indexOf(flag, 0) >= 0;
    }

    boolean takesArgument() {
        return conversion != '%' && conversion != 'n';
    }

    private void check() {
        for (int i = 1; i < flags.length(); i++) {
            char flag = flags.charAt(i);
            if (flags.indexOf(flag) < i) throw new DuplicateFormatFlagsException("" + flag);
        }
        switch (conversion) {
            case 'b', 'h', 's' -> {
                if (conversion != 's') refuseFlags("#");
                requireWidthFor("-");
                refuseFlags("+ 0,(");
            }
            case 'c' -> {
                refusePrecision();
                refuseFlags("#+ 0,(");
                requireWidthFor("-");
            }
            case 'd', 'o', 'x' -> {
                checkNumberFlags();
                refusePrecision();
                refuseFlags(conversion == 'd' ? "#" : ",");
            }
            case 'e', 'f', 'g' -> {
                checkNumberFlags();
                refuseFlags(conversion == 'e' ? "," : conversion == 'g' ? "#" : "");
            }
            case '%', 'n' -> {
                refusePrecision();
                if (conversion == 'n' && width >= 0) throw new IllegalFormatWidthException(width);
                if (!flags.equals(flagsAmong(conversion == '%' ? "-" : ""))) throw illegalFlags();
                requireWidthFor("-");
            }
            case 'a', 'A', 't', 'T' -> throw new UnsupportedOperationException(
                    "The conversion %" + conversion + " is not supported here.");
            default -> throw unknown(conversion);
        }
    }

    private void checkNumberFlags() {
        if (flags.isEmpty()) return;
        requireWidthFor("-0");
        if (has('+') && has(' ') || has('-') && has('0')) throw illegalFlags();
    }

    private void requireWidthFor(String padding) {
        if (width < 0 && !flagsAmong(padding).isEmpty()) {
            throw new MissingFormatWidthException(toString());
        }
    }

    private void refusePrecision() {
        if (precision >= 0) throw new IllegalFormatPrecisionException(precision);
    }

    private void refuseFlags(String refused) {
        String found = flagsAmong(refused);
        if (found.isEmpty()) return;
        throw new FormatFlagsConversionMismatchException(found.substring(0, 1), conversion);
    }

    private String flagsAmong(String wanted) {
        if (flags.isEmpty()) return "";
        String found = "";
        for (char flag : wanted.toCharArray()) {
            if (has(flag)) found += flag;
        }
        return found;
    }

    private RuntimeException illegalFlags() {
        String upperCase = isUpperCase ? "^" : "";
        return new IllegalFormatFlagsException(flagsAmong("-") + upperCase + flagsAmong("#+ 0,(<"));
    }

    private static RuntimeException unknown(char conversion) {
        return new UnknownFormatConversionException("" + conversion);
    }

    String format(Object argument) {
        String text = convert(argument);
        if (isUpperCase) text = text.toUpperCase();
        if (text.length() >= width) return text;
        String padding = " ".repeat(width - text.length());
        return has('-') ? text + padding : padding + text;
    }

    private String convert(Object argument) {
        if (conversion == 'n') return "\n";
        if (conversion == '%') return "%";
        if (conversion == 'b') return cut("" + (argument != null && !Boolean.FALSE.equals(argument)));
        if (conversion == 's') refuseFlags("#");
        if (conversion == 's' || argument == null) return cut("" + argument);
        return switch (conversion) {
            case 'h' -> cut(Integer.toHexString(argument.hashCode()));
            case 'c' -> character(argument);
            case 'd', 'o', 'x' -> whole(argument);
            default -> floating(argument);
        };
    }

    private String cut(String text) {
        return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
    }

    private String character(Object argument) {
        if (argument instanceof Character) return argument.toString();
        if (bitsIn(argument) > 32) throw mismatch(argument);
        int codePoint = ((Number) argument).intValue();
        if (Character.isValidCodePoint(codePoint)) return Character.toString(codePoint);
        throw new IllegalFormatCodePointException(codePoint);
    }

    private String whole(Object argument) {
        int bits = bitsIn(argument);
        int radix = conversion == 'd' ? 10 : conversion == 'o' ? 8 : 16;
        String text;
        if (radix == 10) {
            text = argument.toString();
        } else if (argument instanceof BigInteger number) {
            text = number.toString(radix);
        } else {
            refuseFlags("( +");
            long mask = -1L >>> (Long.SIZE - bits);
            text = Long.toUnsignedString(((Number) argument).longValue() & mask, radix);
        }
        boolean isNegative = text.startsWith("-");
        String prefix = !has('#') ? "" : radix == 8 ? "0" : "0x";
        return signed(isNegative, prefix, grouped(isNegative ? text.substring(1) : text), has('0'));
    }

    private int bitsIn(Object argument) {
        if (argument instanceof Integer) return Integer.SIZE;
        if (argument instanceof Long) return Long.SIZE;
        if (argument instanceof Short) return Short.SIZE;
        if (argument instanceof Byte) return Byte.SIZE;
        if (argument instanceof BigInteger) return Integer.MAX_VALUE;
        throw mismatch(argument);
    }

    private String floating(Object argument) {
        if (!(argument instanceof Double || argument instanceof Float)) throw mismatch(argument);
        double value = ((Number) argument).doubleValue();
        if (Double.isNaN(value)) return "NaN";
        boolean isNegative = Double.compare(value, 0) < 0;
        if (Double.isInfinite(value)) return signed(isNegative, "", "Infinity", false);
        String digits = digitsOf(Math.abs(value), conversion, precision < 0 ? 6 : precision);
        if (has('#') && precision == 0) digits = digits.replaceFirst("\\d+", "$0.");
        return signed(isNegative, "", grouped(digits), has('0'));
    }

    private static native String digitsOf(double magnitude, char conversion, int precision);

    private String grouped(String digits) {
        if (!has(',')) return digits;
        int end = 0;
        while (end < digits.length() && Character.isDigit(digits.charAt(end))) end++;
        StringBuilder text = new StringBuilder(digits);
        for (int i = end - 3; i > 0; i -= 3) text.insert(i, ',');
        return text.toString();
    }

    private String signed(boolean isNegative, String prefix, String digits, boolean addsZeros) {
        String before = (!isNegative ? flagsAmong("+ ") : has('(') ? "(" : "-") + prefix;
        String after = isNegative && has('(') ? digits + ")" : digits;
        int zeros = addsZeros ? width - before.length() - after.length() : 0;
        return zeros > 0 ? before + "0".repeat(zeros) + after : before + after;
    }

    private RuntimeException mismatch(Object argument) {
        return new IllegalFormatConversionException(conversion, argument.getClass());
    }

    @Override
    public String toString() {
        return "%"
                + flagsAmong(FLAGS)
                + (argumentNumber > 0 && !has('<') ? argumentNumber + "$" : "")
                + (width >= 0 ? width : "")
                + (precision >= 0 ? "." + precision : "")
                + format.charAt(end - 1);
    }
}

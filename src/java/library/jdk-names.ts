// Written by scripts/compare-library.mjs. Run it again when the library gains a class or a member.

/** The public classes of the JDK's most used packages. */
export const JDK_CLASSES: Record<string, string> = {
  "java.io":
    "BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter ByteArrayInputStream ByteArrayOutputStream CharArrayReader CharArrayWriter CharConversionException Closeable Console DataInput DataInputStream DataOutput DataOutputStream EOFException Externalizable File FileDescriptor FileFilter FileInputStream FileNotFoundException FileOutputStream FilePermission FileReader FileWriter FilenameFilter FilterInputStream FilterOutputStream FilterReader FilterWriter Flushable IOError IOException InputStream InputStreamReader InterruptedIOException InvalidClassException InvalidObjectException LineNumberInputStream LineNumberReader NotActiveException NotSerializableException ObjectInput ObjectInputFilter ObjectInputStream ObjectInputValidation ObjectOutput ObjectOutputStream ObjectStreamClass ObjectStreamConstants ObjectStreamException ObjectStreamField OptionalDataException OutputStream OutputStreamWriter PipedInputStream PipedOutputStream PipedReader PipedWriter PrintStream PrintWriter PushbackInputStream PushbackReader RandomAccessFile Reader SequenceInputStream Serial Serializable SerializablePermission StreamCorruptedException StreamTokenizer StringBufferInputStream StringReader StringWriter SyncFailedException UTFDataFormatException UncheckedIOException UnsupportedEncodingException WriteAbortedException Writer",
  "java.lang":
    "AbstractMethodError Appendable ArithmeticException ArrayIndexOutOfBoundsException ArrayStoreException AssertionError AutoCloseable Boolean BootstrapMethodError Byte CharSequence Character Class ClassCastException ClassCircularityError ClassFormatError ClassLoader ClassNotFoundException ClassValue CloneNotSupportedException Cloneable Comparable Compiler Deprecated Double Enum EnumConstantNotPresentException Error Exception ExceptionInInitializerError Float FunctionalInterface IllegalAccessError IllegalAccessException IllegalArgumentException IllegalCallerException IllegalMonitorStateException IllegalStateException IllegalThreadStateException IncompatibleClassChangeError IndexOutOfBoundsException InheritableThreadLocal InstantiationError InstantiationException Integer InternalError InterruptedException Iterable LayerInstantiationException LinkageError Long Math Module ModuleLayer NegativeArraySizeException NoClassDefFoundError NoSuchFieldError NoSuchFieldException NoSuchMethodError NoSuchMethodException NullPointerException Number NumberFormatException Object OutOfMemoryError Override Package Process ProcessBuilder ProcessHandle Readable Record ReflectiveOperationException Runnable Runtime RuntimeException RuntimePermission SafeVarargs SecurityException SecurityManager Short StackOverflowError StackTraceElement StackWalker StrictMath String StringBuffer StringBuilder StringIndexOutOfBoundsException SuppressWarnings System Thread ThreadDeath ThreadGroup ThreadLocal Throwable TypeNotPresentException UnknownError UnsatisfiedLinkError UnsupportedClassVersionError UnsupportedOperationException VerifyError VirtualMachineError Void",
  "java.math": "BigDecimal BigInteger MathContext RoundingMode",
  "java.util":
    "AbstractCollection AbstractList AbstractMap AbstractQueue AbstractSequentialList AbstractSet ArrayDeque ArrayList Arrays Base64 BitSet Calendar Collection Collections Comparator ConcurrentModificationException Currency Date Deque Dictionary DoubleSummaryStatistics DuplicateFormatFlagsException EmptyStackException EnumMap EnumSet Enumeration EventListener EventListenerProxy EventObject FormatFlagsConversionMismatchException Formattable FormattableFlags Formatter FormatterClosedException GregorianCalendar HashMap HashSet Hashtable HexFormat IdentityHashMap IllegalFormatCodePointException IllegalFormatConversionException IllegalFormatException IllegalFormatFlagsException IllegalFormatPrecisionException IllegalFormatWidthException IllformedLocaleException InputMismatchException IntSummaryStatistics InvalidPropertiesFormatException Iterator LinkedHashMap LinkedHashSet LinkedList List ListIterator ListResourceBundle Locale LongSummaryStatistics Map MissingFormatArgumentException MissingFormatWidthException MissingResourceException NavigableMap NavigableSet NoSuchElementException Objects Observable Observer Optional OptionalDouble OptionalInt OptionalLong PrimitiveIterator PriorityQueue Properties PropertyPermission PropertyResourceBundle Queue Random RandomAccess ResourceBundle Scanner ServiceConfigurationError ServiceLoader Set SimpleTimeZone SortedMap SortedSet Spliterator Spliterators SplittableRandom Stack StringJoiner StringTokenizer TimeZone Timer TimerTask TooManyListenersException TreeMap TreeSet UUID UnknownFormatConversionException UnknownFormatFlagsException Vector WeakHashMap",
  "java.util.function":
    "BiConsumer BiFunction BiPredicate BinaryOperator BooleanSupplier Consumer DoubleBinaryOperator DoubleConsumer DoubleFunction DoublePredicate DoubleSupplier DoubleToIntFunction DoubleToLongFunction DoubleUnaryOperator Function IntBinaryOperator IntConsumer IntFunction IntPredicate IntSupplier IntToDoubleFunction IntToLongFunction IntUnaryOperator LongBinaryOperator LongConsumer LongFunction LongPredicate LongSupplier LongToDoubleFunction LongToIntFunction LongUnaryOperator ObjDoubleConsumer ObjIntConsumer ObjLongConsumer Predicate Supplier ToDoubleBiFunction ToDoubleFunction ToIntBiFunction ToIntFunction ToLongBiFunction ToLongFunction UnaryOperator",
  "java.util.regex": "MatchResult Matcher Pattern PatternSyntaxException",
  "java.util.stream":
    "BaseStream Collector Collectors DoubleStream IntStream LongStream Stream StreamSupport",
};

/** The JDK's packages under each prefix. */
export const JDK_PACKAGES: Record<string, string> = {
  java: "applet awt awt.color awt.datatransfer awt.desktop awt.dnd awt.dnd.peer awt.event awt.font awt.geom awt.im awt.im.spi awt.image awt.image.renderable awt.peer awt.print beans beans.beancontext io lang lang.annotation lang.constant lang.instrument lang.invoke lang.management lang.module lang.ref lang.reflect lang.runtime math net net.http net.spi nio nio.channels nio.channels.spi nio.charset nio.charset.spi nio.file nio.file.attribute nio.file.spi rmi rmi.dgc rmi.registry rmi.server security security.cert security.interfaces security.spec sql text text.spi time time.chrono time.format time.temporal time.zone util util.concurrent util.concurrent.atomic util.concurrent.locks util.function util.jar util.logging util.prefs util.random util.regex util.spi util.stream util.zip",
};

/**
 * For each class of the library, the JDK's members that it lacks, besides Object's. After the colon
 * is a letter for each parameter: p for a primitive, s for a string, a for an array, o for any other.
 */
export const MISSING_MEMBERS: Record<string, string> = {
  "java.io.BufferedInputStream":
    "buf: count: mark:p markSupported: marklimit: markpos: nullInputStream: pos: readNBytes:app readNBytes:p reset: skipNBytes:p transferTo:o",
  "java.io.BufferedOutputStream": "buf: count: nullOutputStream:",
  "java.io.BufferedReader":
    "lines: lock: mark:p markSupported: nullReader: read:o reset: transferTo:o",
  "java.io.BufferedWriter": "lock: nullWriter:",
  "java.io.ByteArrayInputStream":
    "<init>:app buf: count: mark: mark:p markSupported: nullInputStream: pos: readNBytes:app readNBytes:p reset: skipNBytes:p transferTo:o",
  "java.io.ByteArrayOutputStream":
    "buf: count: nullOutputStream: toString:o toString:p toString:s writeBytes:a",
  "java.io.File":
    "<init>:o canExecute: createNewFile: createTempFile:ss createTempFile:sso delete: deleteOnExit: getCanonicalFile: getCanonicalPath: getFreeSpace: getTotalSpace: getUsableSpace: isHidden: lastModified: list:o listFiles:o listRoots: mkdir: mkdirs: renameTo:o setExecutable:p setExecutable:pp setLastModified:p setReadOnly: setReadable:p setReadable:pp setWritable:p setWritable:pp toPath: toURI: toURL:",
  "java.io.FileInputStream":
    "<init>:o getChannel: getFD: mark:p markSupported: nullInputStream: readNBytes:app readNBytes:p reset: skipNBytes:p transferTo:o",
  "java.io.FileReader":
    "<init>:o getEncoding: lock: mark:p markSupported: nullReader: read:o reset: transferTo:o",
  "java.io.InputStream":
    "mark:p markSupported: nullInputStream: readNBytes:app readNBytes:p reset: skipNBytes:p transferTo:o",
  "java.io.InputStreamReader":
    "<init>:oo getEncoding: lock: mark:p markSupported: nullReader: read:o reset: transferTo:o",
  "java.io.OutputStream": "nullOutputStream:",
  "java.io.OutputStreamWriter": "<init>:oo getEncoding: lock: nullWriter:",
  "java.io.PrintStream":
    "<init>:o <init>:oo <init>:opo <init>:ops <init>:os <init>:s <init>:so <init>:ss clearError: nullOutputStream: out: setError: writeBytes:a",
  "java.io.PrintWriter":
    "<init>:o <init>:oo <init>:opo <init>:os <init>:s <init>:so <init>:ss clearError: lock: nullWriter: setError:",
  "java.io.Reader": "<init>:o lock: mark:p markSupported: nullReader: read:o reset: transferTo:o",
  "java.io.StringReader": "lock: mark:p markSupported: nullReader: read:o reset: transferTo:o",
  "java.io.StringWriter": "lock: nullWriter:",
  "java.io.Writer": "<init>:o lock: nullWriter:",
  "java.lang.AssertionError": "<init>:p",
  "java.lang.Boolean": "TYPE: describeConstable: getBoolean:s",
  "java.lang.Byte": "TYPE: compareUnsigned:pp decode:s describeConstable:",
  "java.lang.CharSequence": "chars: codePoints:",
  "java.lang.Character":
    "COMBINING_SPACING_MARK: CONNECTOR_PUNCTUATION: CONTROL: CURRENCY_SYMBOL: DASH_PUNCTUATION: DECIMAL_DIGIT_NUMBER: DIRECTIONALITY_ARABIC_NUMBER: DIRECTIONALITY_BOUNDARY_NEUTRAL: DIRECTIONALITY_COMMON_NUMBER_SEPARATOR: DIRECTIONALITY_EUROPEAN_NUMBER: DIRECTIONALITY_EUROPEAN_NUMBER_SEPARATOR: DIRECTIONALITY_EUROPEAN_NUMBER_TERMINATOR: DIRECTIONALITY_FIRST_STRONG_ISOLATE: DIRECTIONALITY_LEFT_TO_RIGHT: DIRECTIONALITY_LEFT_TO_RIGHT_EMBEDDING: DIRECTIONALITY_LEFT_TO_RIGHT_ISOLATE: DIRECTIONALITY_LEFT_TO_RIGHT_OVERRIDE: DIRECTIONALITY_NONSPACING_MARK: DIRECTIONALITY_OTHER_NEUTRALS: DIRECTIONALITY_PARAGRAPH_SEPARATOR: DIRECTIONALITY_POP_DIRECTIONAL_FORMAT: DIRECTIONALITY_POP_DIRECTIONAL_ISOLATE: DIRECTIONALITY_RIGHT_TO_LEFT: DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC: DIRECTIONALITY_RIGHT_TO_LEFT_EMBEDDING: DIRECTIONALITY_RIGHT_TO_LEFT_ISOLATE: DIRECTIONALITY_RIGHT_TO_LEFT_OVERRIDE: DIRECTIONALITY_SEGMENT_SEPARATOR: DIRECTIONALITY_UNDEFINED: DIRECTIONALITY_WHITESPACE: ENCLOSING_MARK: END_PUNCTUATION: FINAL_QUOTE_PUNCTUATION: FORMAT: INITIAL_QUOTE_PUNCTUATION: LETTER_NUMBER: LINE_SEPARATOR: LOWERCASE_LETTER: MATH_SYMBOL: MAX_HIGH_SURROGATE: MAX_LOW_SURROGATE: MAX_SURROGATE: MIN_HIGH_SURROGATE: MIN_LOW_SURROGATE: MIN_SURROGATE: MODIFIER_LETTER: MODIFIER_SYMBOL: NON_SPACING_MARK: OTHER_LETTER: OTHER_NUMBER: OTHER_PUNCTUATION: OTHER_SYMBOL: PARAGRAPH_SEPARATOR: PRIVATE_USE: SPACE_SEPARATOR: START_PUNCTUATION: SURROGATE: Subset: TITLECASE_LETTER: TYPE: UNASSIGNED: UPPERCASE_LETTER: UnicodeBlock: UnicodeScript: codePointAt:ap codePointAt:app codePointAt:op codePointBefore:ap codePointBefore:app codePointBefore:op codePointCount:app codePointCount:opp codePointOf:s describeConstable: getDirectionality:p getName:p getType:p highSurrogate:p isBmpCodePoint:p isDefined:p isIdentifierIgnorable:p isIdeographic:p isJavaLetter:p isJavaLetterOrDigit:p isMirrored:p isSpace:p isSupplementaryCodePoint:p isSurrogatePair:pp isTitleCase:p isUnicodeIdentifierPart:p isUnicodeIdentifierStart:p lowSurrogate:p offsetByCodePoints:apppp offsetByCodePoints:opp reverseBytes:p toChars:pap toCodePoint:pp toTitleCase:p",
  "java.lang.Class":
    "OfField: OfMethod: arrayType: asSubclass:o componentType: describeConstable: descriptorString: forName:os forName:s forName:spo getAnnotatedInterfaces: getAnnotatedSuperclass: getAnnotation:o getAnnotations: getAnnotationsByType:o getClassLoader: getClasses: getConstructor:a getConstructors: getDeclaredAnnotation:o getDeclaredAnnotations: getDeclaredAnnotationsByType:o getDeclaredClasses: getDeclaredConstructor:a getDeclaredConstructors: getDeclaredField:s getDeclaredFields: getDeclaredMethod:sa getDeclaredMethods: getDeclaringClass: getEnclosingClass: getEnclosingConstructor: getEnclosingMethod: getField:s getFields: getGenericInterfaces: getGenericSuperclass: getInterfaces: getMethod:sa getMethods: getModifiers: getModule: getNestHost: getNestMembers: getPackage: getPermittedSubclasses: getProtectionDomain: getRecordComponents: getResource:s getResourceAsStream:s getSigners: getTypeParameters: isAnnotation: isAnnotationPresent:o isHidden: isLocalClass: isMemberClass: isNestmateOf:o isSealed: isSynthetic: newInstance: toGenericString:",
  "java.lang.ClassNotFoundException": "getException:",
  "java.lang.Double": "TYPE: describeConstable: resolveConstantDesc:o toHexString:p",
  "java.lang.Enum": "<init>:sp EnumDesc: describeConstable:",
  "java.lang.Float": "TYPE: describeConstable: resolveConstantDesc:o toHexString:p",
  "java.lang.IndexOutOfBoundsException": "<init>:p",
  "java.lang.Integer":
    "TYPE: describeConstable: getInteger:s getInteger:so getInteger:sp parseInt:oppp parseUnsignedInt:oppp resolveConstantDesc:o",
  "java.lang.Iterable": "spliterator:",
  "java.lang.Long":
    "TYPE: describeConstable: getLong:s getLong:so getLong:sp parseLong:oppp parseUnsignedLong:oppp resolveConstantDesc:o",
  "java.lang.Math": "IEEEremainder:pp fma:ppp nextAfter:pp scalb:pp",
  "java.lang.Object": "notify: notifyAll: wait: wait:p wait:pp",
  "java.lang.Short": "TYPE: compareUnsigned:pp decode:s describeConstable: reverseBytes:p",
  "java.lang.StackTraceElement":
    "<init>:ssssssp getClassLoaderName: getModuleName: getModuleVersion:",
  "java.lang.StrictMath":
    "IEEEremainder:pp abs:p absExact:p acos:p addExact:pp asin:p atan2:pp atan:p cbrt:p copySign:pp cosh:p decrementExact:p expm1:p floorDiv:pp floorMod:pp fma:ppp getExponent:p hypot:pp incrementExact:p log1p:p max:pp min:pp multiplyExact:pp multiplyFull:pp multiplyHigh:pp negateExact:p nextAfter:pp nextDown:p nextUp:p pow:pp random: rint:p round:p scalb:pp signum:p sinh:p subtractExact:pp tanh:p toDegrees:p toIntExact:p toRadians:p ulp:p",
  "java.lang.String":
    "<init>:ap <init>:appo <init>:appp <init>:apps chars: codePointBefore:p codePoints: contentEquals:o describeConstable: getBytes:ppap lines: offsetByCodePoints:pp resolveConstantDesc:o stripIndent: translateEscapes:",
  "java.lang.StringBuffer":
    "chars: codePointBefore:p codePointCount:pp codePoints: insert:papp insert:popp offsetByCodePoints:pp",
  "java.lang.StringBuilder":
    "chars: codePointBefore:p codePointCount:pp codePoints: insert:papp insert:popp offsetByCodePoints:pp",
  "java.lang.System":
    "Logger: LoggerFinder: clearProperty:s console: getLogger:s getLogger:so getProperties: getSecurityManager: getenv: inheritedChannel: load:s loadLibrary:s mapLibraryName:s runFinalization: setProperties:o setProperty:ss setSecurityManager:o",
  "java.lang.Void": "TYPE:",
  "java.math.BigInteger":
    "<init>:app <init>:papp <init>:ppo byteValueExact: shortValueExact: sqrtAndRemainder:",
  "java.nio.charset.Charset":
    "<init>:sa aliases: availableCharsets: canEncode: compareTo:o contains:o decode:o displayName: displayName:o encode:o encode:s isRegistered: newDecoder: newEncoder:",
  "java.nio.charset.StandardCharsets": "ISO_8859_1: US_ASCII: UTF_16: UTF_16BE: UTF_16LE:",
  "java.util.AbstractCollection": "parallelStream: spliterator: stream:",
  "java.util.AbstractList": "parallelStream: spliterator: stream:",
  "java.util.AbstractQueue": "parallelStream: spliterator: stream:",
  "java.util.AbstractSequentialList": "parallelStream: spliterator: stream:",
  "java.util.AbstractSet": "parallelStream: spliterator: stream:",
  "java.util.ArrayDeque": "parallelStream: spliterator: stream:",
  "java.util.ArrayList": "parallelStream: spliterator: stream:",
  "java.util.Arrays":
    "compare:aa compare:aao compare:appapp compare:appappo compareUnsigned:aa compareUnsigned:appapp copyOf:apo copyOfRange:appo equals:aao equals:appapp equals:appappo mismatch:aa mismatch:aao mismatch:appapp mismatch:appappo parallelPrefix:ao parallelPrefix:appo parallelSetAll:ao parallelSort:a parallelSort:ao parallelSort:app parallelSort:appo spliterator:a spliterator:app stream:a stream:app",
  "java.util.BitSet": "stream: toByteArray: toLongArray: valueOf:a valueOf:o",
  "java.util.Collection": "parallelStream: spliterator: stream:",
  "java.util.Collections":
    "asLifoQueue:o checkedCollection:oo checkedList:oo checkedMap:ooo checkedNavigableMap:ooo checkedNavigableSet:oo checkedQueue:oo checkedSet:oo checkedSortedMap:ooo checkedSortedSet:oo emptyEnumeration: emptyNavigableMap: emptyNavigableSet: emptySortedMap: emptySortedSet: newSetFromMap:o synchronizedNavigableMap:o synchronizedNavigableSet:o synchronizedSortedMap:o synchronizedSortedSet:o unmodifiableNavigableMap:o unmodifiableNavigableSet:o",
  "java.util.Deque": "parallelStream: spliterator: stream:",
  "java.util.DuplicateFormatFlagsException": "getFlags:",
  "java.util.EnumSet": "add:o parallelStream: spliterator: stream:",
  "java.util.FormatFlagsConversionMismatchException": "getConversion: getFlags:",
  "java.util.Formatter":
    "<init>:o <init>:ooo <init>:os <init>:oso <init>:s <init>:soo <init>:ss <init>:sso BigDecimalLayoutForm: flush: locale:",
  "java.util.HashSet": "parallelStream: spliterator: stream:",
  "java.util.IllegalFormatCodePointException": "getCodePoint:",
  "java.util.IllegalFormatConversionException": "getArgumentClass: getConversion:",
  "java.util.IllegalFormatFlagsException": "getFlags:",
  "java.util.IllegalFormatPrecisionException": "getPrecision:",
  "java.util.IllegalFormatWidthException": "getWidth:",
  "java.util.LinkedHashSet": "parallelStream: spliterator: stream:",
  "java.util.LinkedList": "parallelStream: spliterator: stream:",
  "java.util.List": "parallelStream: spliterator: stream:",
  "java.util.Locale":
    "<init>:s <init>:ss <init>:sss Builder: CANADA_FRENCH: CHINA: CHINESE: Category: FRANCE: FRENCH: FilteringMode: GERMAN: GERMANY: ITALIAN: ITALY: IsoCountryCode: JAPAN: JAPANESE: KOREA: KOREAN: LanguageRange: PRC: PRIVATE_USE_EXTENSION: SIMPLIFIED_CHINESE: TAIWAN: TRADITIONAL_CHINESE: UNICODE_LOCALE_EXTENSION: filter:oo filter:ooo filterTags:oo filterTags:ooo forLanguageTag:s getAvailableLocales: getDefault:o getDisplayCountry: getDisplayCountry:o getDisplayLanguage: getDisplayLanguage:o getDisplayName: getDisplayName:o getDisplayScript: getDisplayScript:o getDisplayVariant: getDisplayVariant:o getExtension:p getExtensionKeys: getISO3Country: getISO3Language: getISOCountries: getISOCountries:o getISOLanguages: getScript: getUnicodeLocaleAttributes: getUnicodeLocaleKeys: getUnicodeLocaleType:s getVariant: hasExtensions: lookup:oo lookupTag:oo setDefault:oo stripExtensions: toLanguageTag:",
  "java.util.MissingFormatArgumentException": "getFormatSpecifier:",
  "java.util.MissingFormatWidthException": "getFormatSpecifier:",
  "java.util.NavigableSet": "parallelStream: spliterator: stream:",
  "java.util.Objects": "checkFromIndexSize:ppp checkFromToIndex:ppp checkIndex:pp",
  "java.util.Optional": "stream:",
  "java.util.PriorityQueue": "parallelStream: spliterator: stream:",
  "java.util.Queue": "parallelStream: spliterator: stream:",
  "java.util.Random":
    "ArbitrarilyJumpableGenerator: JumpableGenerator: LeapableGenerator: SplittableGenerator: StreamableGenerator: doubles: doubles:p doubles:pp doubles:ppp ints: ints:p ints:pp ints:ppp isDeprecated: longs: longs:p longs:pp longs:ppp nextExponential: nextGaussian:pp",
  "java.util.Scanner":
    "<init>:o <init>:oo <init>:os findAll:o findAll:s findWithinHorizon:op findWithinHorizon:sp hasNextBigDecimal: hasNextBigInteger:p hasNextByte:p hasNextLong:p hasNextShort:p ioException: locale: match: nextBigDecimal: nextBigInteger:p nextByte:p nextLong:p nextShort:p radix: tokens: useRadix:p",
  "java.util.Set": "parallelStream: spliterator: stream:",
  "java.util.SortedSet": "parallelStream: spliterator: stream:",
  "java.util.Stack": "elementCount: elementData: parallelStream: spliterator: stream:",
  "java.util.TreeSet": "parallelStream: spliterator: stream:",
  "java.util.UnknownFormatConversionException": "getConversion:",
  "java.util.Vector": "elementCount: elementData: parallelStream: spliterator: stream:",
  "java.util.regex.Matcher":
    "hasAnchoringBounds: hasTransparentBounds: hitEnd: region:pp regionEnd: regionStart: replaceFirst:o requireEnd: results: toMatchResult: useAnchoringBounds:p usePattern:o useTransparentBounds:p",
  "java.util.regex.Pattern": "CANON_EQ: UNICODE_CHARACTER_CLASS: splitAsStream:o",
};

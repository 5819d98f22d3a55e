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

/** For each class of the library, the names of the JDK's members that it lacks, besides Object's. */
export const MISSING_MEMBERS: Record<string, string> = {
  "java.io.BufferedInputStream":
    "buf count mark markSupported marklimit markpos nullInputStream pos readNBytes reset skipNBytes transferTo",
  "java.io.BufferedOutputStream": "buf count nullOutputStream",
  "java.io.BufferedReader": "lines lock mark markSupported nullReader read reset transferTo",
  "java.io.BufferedWriter": "lock nullWriter",
  "java.io.ByteArrayInputStream":
    "<init> buf count mark markSupported nullInputStream pos readNBytes reset skipNBytes transferTo",
  "java.io.ByteArrayOutputStream": "buf count nullOutputStream toString writeBytes",
  "java.io.File":
    "<init> canExecute createNewFile createTempFile delete deleteOnExit getCanonicalFile getCanonicalPath getFreeSpace getTotalSpace getUsableSpace isHidden lastModified list listFiles listRoots mkdir mkdirs renameTo setExecutable setLastModified setReadOnly setReadable setWritable toPath toURI toURL",
  "java.io.FileInputStream":
    "<init> getChannel getFD mark markSupported nullInputStream readNBytes reset skipNBytes transferTo",
  "java.io.FileReader":
    "<init> getEncoding lock mark markSupported nullReader read reset transferTo",
  "java.io.InputStream":
    "mark markSupported nullInputStream readNBytes reset skipNBytes transferTo",
  "java.io.InputStreamReader":
    "<init> getEncoding lock mark markSupported nullReader read reset transferTo",
  "java.io.OutputStream": "nullOutputStream",
  "java.io.OutputStreamWriter": "<init> getEncoding lock nullWriter",
  "java.io.PrintStream": "<init> clearError nullOutputStream out setError writeBytes",
  "java.io.PrintWriter": "<init> clearError lock nullWriter setError",
  "java.io.Reader": "<init> lock mark markSupported nullReader read reset transferTo",
  "java.io.StringReader": "lock mark markSupported nullReader read reset transferTo",
  "java.io.StringWriter": "lock nullWriter",
  "java.io.Writer": "<init> lock nullWriter",
  "java.lang.AssertionError": "<init>",
  "java.lang.Boolean": "TYPE describeConstable getBoolean",
  "java.lang.Byte": "TYPE compareUnsigned decode describeConstable",
  "java.lang.CharSequence": "chars codePoints",
  "java.lang.Character":
    "COMBINING_SPACING_MARK CONNECTOR_PUNCTUATION CONTROL CURRENCY_SYMBOL DASH_PUNCTUATION DECIMAL_DIGIT_NUMBER DIRECTIONALITY_ARABIC_NUMBER DIRECTIONALITY_BOUNDARY_NEUTRAL DIRECTIONALITY_COMMON_NUMBER_SEPARATOR DIRECTIONALITY_EUROPEAN_NUMBER DIRECTIONALITY_EUROPEAN_NUMBER_SEPARATOR DIRECTIONALITY_EUROPEAN_NUMBER_TERMINATOR DIRECTIONALITY_FIRST_STRONG_ISOLATE DIRECTIONALITY_LEFT_TO_RIGHT DIRECTIONALITY_LEFT_TO_RIGHT_EMBEDDING DIRECTIONALITY_LEFT_TO_RIGHT_ISOLATE DIRECTIONALITY_LEFT_TO_RIGHT_OVERRIDE DIRECTIONALITY_NONSPACING_MARK DIRECTIONALITY_OTHER_NEUTRALS DIRECTIONALITY_PARAGRAPH_SEPARATOR DIRECTIONALITY_POP_DIRECTIONAL_FORMAT DIRECTIONALITY_POP_DIRECTIONAL_ISOLATE DIRECTIONALITY_RIGHT_TO_LEFT DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC DIRECTIONALITY_RIGHT_TO_LEFT_EMBEDDING DIRECTIONALITY_RIGHT_TO_LEFT_ISOLATE DIRECTIONALITY_RIGHT_TO_LEFT_OVERRIDE DIRECTIONALITY_SEGMENT_SEPARATOR DIRECTIONALITY_UNDEFINED DIRECTIONALITY_WHITESPACE ENCLOSING_MARK END_PUNCTUATION FINAL_QUOTE_PUNCTUATION FORMAT INITIAL_QUOTE_PUNCTUATION LETTER_NUMBER LINE_SEPARATOR LOWERCASE_LETTER MATH_SYMBOL MAX_HIGH_SURROGATE MAX_LOW_SURROGATE MAX_SURROGATE MIN_HIGH_SURROGATE MIN_LOW_SURROGATE MIN_SURROGATE MODIFIER_LETTER MODIFIER_SYMBOL NON_SPACING_MARK OTHER_LETTER OTHER_NUMBER OTHER_PUNCTUATION OTHER_SYMBOL PARAGRAPH_SEPARATOR PRIVATE_USE SPACE_SEPARATOR START_PUNCTUATION SURROGATE Subset TITLECASE_LETTER TYPE UNASSIGNED UPPERCASE_LETTER UnicodeBlock UnicodeScript codePointAt codePointBefore codePointCount codePointOf describeConstable getDirectionality getName getType highSurrogate isBmpCodePoint isDefined isIdentifierIgnorable isIdeographic isJavaLetter isJavaLetterOrDigit isMirrored isSpace isSupplementaryCodePoint isSurrogatePair isTitleCase isUnicodeIdentifierPart isUnicodeIdentifierStart lowSurrogate offsetByCodePoints reverseBytes toChars toCodePoint toTitleCase",
  "java.lang.Class":
    "OfField OfMethod arrayType asSubclass componentType describeConstable descriptorString forName getAnnotatedInterfaces getAnnotatedSuperclass getAnnotation getAnnotations getAnnotationsByType getClassLoader getClasses getConstructor getConstructors getDeclaredAnnotation getDeclaredAnnotations getDeclaredAnnotationsByType getDeclaredClasses getDeclaredConstructor getDeclaredConstructors getDeclaredField getDeclaredFields getDeclaredMethod getDeclaredMethods getDeclaringClass getEnclosingClass getEnclosingConstructor getEnclosingMethod getField getFields getGenericInterfaces getGenericSuperclass getInterfaces getMethod getMethods getModifiers getModule getNestHost getNestMembers getPackage getPermittedSubclasses getProtectionDomain getRecordComponents getResource getResourceAsStream getSigners getTypeParameters isAnnotation isAnnotationPresent isHidden isLocalClass isMemberClass isNestmateOf isSealed isSynthetic newInstance toGenericString",
  "java.lang.ClassNotFoundException": "getException",
  "java.lang.Double": "TYPE describeConstable resolveConstantDesc toHexString",
  "java.lang.Enum": "<init> EnumDesc describeConstable",
  "java.lang.Float": "TYPE describeConstable resolveConstantDesc toHexString",
  "java.lang.IndexOutOfBoundsException": "<init>",
  "java.lang.Integer":
    "TYPE describeConstable getInteger parseInt parseUnsignedInt resolveConstantDesc",
  "java.lang.Iterable": "spliterator",
  "java.lang.Long":
    "TYPE describeConstable getLong parseLong parseUnsignedLong resolveConstantDesc",
  "java.lang.Math": "IEEEremainder fma nextAfter scalb",
  "java.lang.Object": "notify notifyAll wait",
  "java.lang.Short": "TYPE compareUnsigned decode describeConstable reverseBytes",
  "java.lang.StackTraceElement": "<init> getClassLoaderName getModuleName getModuleVersion",
  "java.lang.String":
    "<init> chars codePointBefore codePoints contentEquals describeConstable getBytes lines offsetByCodePoints resolveConstantDesc stripIndent translateEscapes",
  "java.lang.StringBuffer":
    "chars codePointBefore codePointCount codePoints insert offsetByCodePoints",
  "java.lang.StringBuilder":
    "chars codePointBefore codePointCount codePoints insert offsetByCodePoints",
  "java.lang.System":
    "Logger LoggerFinder clearProperty console getLogger getProperties getSecurityManager getenv inheritedChannel load loadLibrary mapLibraryName runFinalization setProperties setProperty setSecurityManager",
  "java.lang.Void": "TYPE",
  "java.math.BigInteger": "<init> byteValueExact shortValueExact sqrtAndRemainder",
  "java.nio.charset.Charset":
    "<init> aliases availableCharsets canEncode compareTo contains decode displayName encode isRegistered newDecoder newEncoder",
  "java.nio.charset.StandardCharsets": "ISO_8859_1 US_ASCII UTF_16 UTF_16BE UTF_16LE",
  "java.util.AbstractCollection": "parallelStream spliterator stream",
  "java.util.AbstractList": "parallelStream spliterator stream",
  "java.util.AbstractQueue": "parallelStream spliterator stream",
  "java.util.AbstractSequentialList": "parallelStream spliterator stream",
  "java.util.AbstractSet": "parallelStream spliterator stream",
  "java.util.ArrayDeque": "parallelStream spliterator stream",
  "java.util.ArrayList": "parallelStream spliterator stream",
  "java.util.Arrays":
    "compare compareUnsigned copyOf copyOfRange equals mismatch parallelPrefix parallelSetAll parallelSort spliterator stream",
  "java.util.BitSet": "stream toByteArray toLongArray valueOf",
  "java.util.Collection": "parallelStream spliterator stream",
  "java.util.Collections":
    "asLifoQueue checkedCollection checkedList checkedMap checkedNavigableMap checkedNavigableSet checkedQueue checkedSet checkedSortedMap checkedSortedSet emptyEnumeration emptyNavigableMap emptyNavigableSet emptySortedMap emptySortedSet newSetFromMap synchronizedNavigableMap synchronizedNavigableSet synchronizedSortedMap synchronizedSortedSet unmodifiableNavigableMap unmodifiableNavigableSet",
  "java.util.Deque": "parallelStream spliterator stream",
  "java.util.DuplicateFormatFlagsException": "getFlags",
  "java.util.EnumSet": "add parallelStream spliterator stream",
  "java.util.FormatFlagsConversionMismatchException": "getConversion getFlags",
  "java.util.Formatter": "<init> BigDecimalLayoutForm flush locale",
  "java.util.HashSet": "parallelStream spliterator stream",
  "java.util.IllegalFormatCodePointException": "getCodePoint",
  "java.util.IllegalFormatConversionException": "getArgumentClass getConversion",
  "java.util.IllegalFormatFlagsException": "getFlags",
  "java.util.IllegalFormatPrecisionException": "getPrecision",
  "java.util.IllegalFormatWidthException": "getWidth",
  "java.util.LinkedHashSet": "parallelStream spliterator stream",
  "java.util.LinkedList": "parallelStream spliterator stream",
  "java.util.List": "parallelStream spliterator stream",
  "java.util.Locale":
    "<init> Builder CANADA_FRENCH CHINA CHINESE Category FRANCE FRENCH FilteringMode GERMAN GERMANY ITALIAN ITALY IsoCountryCode JAPAN JAPANESE KOREA KOREAN LanguageRange PRC PRIVATE_USE_EXTENSION SIMPLIFIED_CHINESE TAIWAN TRADITIONAL_CHINESE UNICODE_LOCALE_EXTENSION filter filterTags forLanguageTag getAvailableLocales getDefault getDisplayCountry getDisplayLanguage getDisplayName getDisplayScript getDisplayVariant getExtension getExtensionKeys getISO3Country getISO3Language getISOCountries getISOLanguages getScript getUnicodeLocaleAttributes getUnicodeLocaleKeys getUnicodeLocaleType getVariant hasExtensions lookup lookupTag setDefault stripExtensions toLanguageTag",
  "java.util.MissingFormatArgumentException": "getFormatSpecifier",
  "java.util.MissingFormatWidthException": "getFormatSpecifier",
  "java.util.NavigableSet": "parallelStream spliterator stream",
  "java.util.Objects": "checkFromIndexSize checkFromToIndex checkIndex",
  "java.util.Optional": "stream",
  "java.util.PriorityQueue": "parallelStream spliterator stream",
  "java.util.Queue": "parallelStream spliterator stream",
  "java.util.Random":
    "ArbitrarilyJumpableGenerator JumpableGenerator LeapableGenerator SplittableGenerator StreamableGenerator doubles ints isDeprecated longs nextExponential nextGaussian",
  "java.util.Scanner":
    "<init> findAll findWithinHorizon hasNextBigDecimal hasNextBigInteger hasNextByte hasNextLong hasNextShort ioException locale match nextBigDecimal nextBigInteger nextByte nextLong nextShort radix tokens useRadix",
  "java.util.Set": "parallelStream spliterator stream",
  "java.util.SortedSet": "parallelStream spliterator stream",
  "java.util.Stack": "elementCount elementData parallelStream spliterator stream",
  "java.util.TreeSet": "parallelStream spliterator stream",
  "java.util.UnknownFormatConversionException": "getConversion",
  "java.util.Vector": "elementCount elementData parallelStream spliterator stream",
  "java.util.regex.Matcher":
    "hasAnchoringBounds hasTransparentBounds hitEnd region regionEnd regionStart replaceFirst requireEnd results toMatchResult useAnchoringBounds usePattern useTransparentBounds",
  "java.util.regex.Pattern": "CANON_EQ UNICODE_CHARACTER_CLASS splitAsStream",
};

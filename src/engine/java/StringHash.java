/** What `String.hashCode` does, written out. */
class StringHash {
  /** The same as `text.hashCode()`. O(length). */
  public static int hashString(String text) {
    int hash = 0; // step: string.start
    for (int i = 0; i < text.length(); i++) {
      int code = text.charAt(i);
      // An int keeps the low 32 bits, and drops the rest.
      hash = 31 * hash + code; // step: string.fold
    }
    return hash; // step: string.return
  }
}

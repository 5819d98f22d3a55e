import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;

/** Maps words to numbers, by chaining. A miss throws. */
public class WordMap {
  private final Link[] chains = new Link[5];

  private int chainOf(String word) {
    return Math.abs(word.hashCode() % chains.length);
  }

  private Link linkOf(String word) {
    Link link = chains[chainOf(word)];
    while (link != null && !link.word.equals(word)) link = link.next;
    return link;
  }

  public void put(String word, int number) {
    Link link = linkOf(word);
    if (link == null) link = chains[chainOf(word)] = new Link(word, chains[chainOf(word)]);
    link.number = number;
  }

  public int get(String word) {
    if (linkOf(word) == null) throw new NoSuchElementException(word);
    return linkOf(word).number;
  }

  public List<String> keys() {
    List<String> words = new ArrayList<>();
    for (Link first : chains) for (Link link = first; link != null; link = link.next) words.add(link.word);
    return words;
  }
}

class Link {
  final String word;
  final Link next;
  int number;

  Link(String word, Link next) {
    this.word = word;
    this.next = next;
  }
}

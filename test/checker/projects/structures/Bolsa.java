/** A bag, with names in Spanish. */
public class Bolsa<T> {
  private final java.util.ArrayList<T> cosas = new java.util.ArrayList<>();

  public void meter(T cosa) {
    cosas.add(cosa);
  }

  public boolean sacar(T cosa) {
    return cosas.remove(cosa);
  }

  public boolean contiene(T cosa) {
    return cosas.contains(cosa);
  }

  public int cuantas() {
    return cosas.size();
  }
}

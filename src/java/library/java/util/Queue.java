package java.util;

/**
 * Elements that wait their turn. Where add, remove and element throw, offer, poll and peek do not.
 */
public interface Queue<E> extends Collection<E> {
    boolean offer(E element);
    E remove();
    E poll();
    E element();
    E peek();
}

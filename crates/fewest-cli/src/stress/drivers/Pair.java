package javafx.util;

/** The pair that LeetCode provides, which most JDKs lack. */
public class Pair<K, V> {
    private final K key;
    private final V value;

    public Pair(K key, V value) {
        this.key = key;
        this.value = value;
    }

    public K getKey() {
        return key;
    }

    public V getValue() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pair
                && java.util.Objects.equals(key, ((Pair<?, ?>) other).key)
                && java.util.Objects.equals(value, ((Pair<?, ?>) other).value);
    }

    @Override
    public int hashCode() {
        return 4099 * java.util.Objects.hashCode(key) + java.util.Objects.hashCode(value);
    }

    @Override
    public String toString() {
        return key + "=" + value;
    }
}

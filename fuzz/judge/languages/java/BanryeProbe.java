package banrye;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/**
 * The probe of an instrumented Java program; see fuzz/judge/instrument/probe.hpp. It outlives
 * each case.
 */
public final class BanryeProbe {
  private static final int FUEL = 0;
  private static final int LOG_LENGTH = 1;
  private static final int LOG_START = 2;
  private static final int SIDE = 3;
  private static final int MOST_VISITS = 4;
  private static final ByteBuffer SHARED = map();
  private static final Map<Integer, String> LAST_TEXTS = new HashMap<>();

  private BanryeProbe() {}

  private static ByteBuffer map() {
    try (RandomAccessFile file = new RandomAccessFile(System.getenv("BANRYE_PROBE"), "rw")) {
      return file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, file.length())
          .order(ByteOrder.nativeOrder());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static int add(int word, int more) {
    SHARED.putInt(4 * word, word(word) + more);
    return word(word);
  }

  private static void log(String text) {
    int start = word(LOG_START) + word(LOG_LENGTH);
    for (int at = 0; at < text.length(); at++) {
      SHARED.put(start + at, (byte) text.charAt(at));
    }
    add(LOG_LENGTH, text.length());
  }

  private static void put(StringBuilder text, Object value, int depth) {
    if (value instanceof Integer || value instanceof Long || value instanceof Short) {
      text.append(value).append(',');
    } else if (value instanceof Collection && ((Collection<?>) value).size() <= 8 * word(SIDE)) {
      put(text, ((Collection<?>) value).toArray(), depth);
    } else if (value != null && depth < 4 && value.getClass().isArray()) {
      boolean flat = depth == 0 && value.getClass().getComponentType().isPrimitive();
      text.append('[');
      for (int at = 0; at < Math.min(Array.getLength(value), flat ? 64 : word(SIDE)); at++) {
        put(text, Array.get(value, at), depth + 1);
      }
      text.append(']');
    } else if (value != null && depth < 3 && value.getClass().getClassLoader() != null) {
      putFields(text, value, depth);
    } else {
      text.append('?');
    }
  }

  private static void putFields(StringBuilder text, Object value, int depth) {
    text.append('[');
    for (Field field : value.getClass().getDeclaredFields()) {
      try {
        field.setAccessible(true);
        put(text, Modifier.isStatic(field.getModifiers()) ? null : field.get(value), depth + 1);
      } catch (IllegalAccessException | RuntimeException hidden) {
        text.append('?');
      }
    }
    text.append(']');
  }

  public static int word(int word) {
    return SHARED.getInt(4 * word);
  }

  /** Always false. */
  public static boolean hit(int word) {
    add(word, 1);
    if (add(FUEL, -1) < 0) {
      throw new Error("out of fuel");
    }
    return false;
  }

  /** Whether the variables are wanted at this visit. */
  public static boolean pass(int point) {
    if (word(LOG_LENGTH) == 0) {
      LAST_TEXTS.clear();
    }
    hit(point);
    log("\n" + point + " ");
    return word(point) <= word(MOST_VISITS);
  }

  public static void see(int variable, Object value) {
    StringBuilder built = new StringBuilder();
    put(built, value, 0);
    String text = built.toString();
    log("\t" + variable + " " + (text.equals(LAST_TEXTS.put(variable, text)) ? "" : text));
  }

  /** Compiles only with what an int can hold. */
  public static int intValue(int value) {
    return value;
  }

  /** Compiles only with what a long can hold. */
  public static long longValue(long value) {
    return value;
  }

  /** Makes a statement of an expression. */
  public static void use(Object unused) {}
}

package dev.holdfast.platform.sql;

import dev.holdfast.platform.Json;
import dev.holdfast.platform.Times;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.support.SqlArrayValue;

/**
 * Turns rows into one typed array for each column, the parameters of a set-based statement:
 *
 * <pre>{@code
 * jdbc.sql("INSERT INTO ledger (sku, delta) SELECT * FROM unnest(?, ?)")
 *     .params(Columns.of(moves).text(Move::sku).bigint(Move::delta).arrays())
 *     .update();
 * }</pre>
 */
public final class Columns<T> {
  /** Reads one column's value from a row. */
  public interface Column<T, V> {
    @Nullable V of(T row);
  }

  private final Collection<? extends T> rows;
  private final List<Object> arrays = new ArrayList<>();

  private Columns(Collection<? extends T> rows) {
    this.rows = rows;
  }

  public static <T> Columns<T> of(Collection<? extends T> rows) {
    return new Columns<>(rows);
  }

  /** The parameter of {@code id = ANY(?)}. */
  public static Object uuids(Collection<UUID> values) {
    return new SqlArrayValue("uuid", values.toArray());
  }

  /** The parameter of {@code sku = ANY(?)}. */
  public static Object texts(Collection<String> values) {
    return new SqlArrayValue("text", (Object[]) values.toArray(String[]::new));
  }

  /** Reads a {@code timestamptz}. */
  public static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
    var time = row.getObject(column, OffsetDateTime.class);
    return time == null ? null : time.toInstant();
  }

  public Columns<T> uuid(Column<T, UUID> column) {
    return add("uuid", new UUID[rows.size()], column);
  }

  public Columns<T> text(Column<T, String> column) {
    return add("text", new String[rows.size()], column);
  }

  /** An enum constant's name, as text. */
  public Columns<T> name(Column<T, Enum<?>> column) {
    return asText(column, Enum::name);
  }

  /** A value's JSON, as text: cast it in the statement. */
  public Columns<T> json(Column<T, Object> column) {
    return asText(column, Json.MAPPER::writeValueAsString);
  }

  public Columns<T> integer(Column<T, Integer> column) {
    return add("int4", new Integer[rows.size()], column);
  }

  public Columns<T> bigint(Column<T, Long> column) {
    return add("int8", new Long[rows.size()], column);
  }

  public Columns<T> bool(Column<T, Boolean> column) {
    return add("bool", new Boolean[rows.size()], column);
  }

  public Columns<T> timestamp(Column<T, Instant> column) {
    return add(
        "timestamptz",
        new String[rows.size()],
        row -> {
          var time = column.of(row);
          return time == null ? null : Times.format(time);
        });
  }

  public List<Object> arrays() {
    return arrays;
  }

  private <V> Columns<T> asText(Column<T, V> column, Function<V, String> format) {
    return text(
        row -> {
          V value = column.of(row);
          return value == null ? null : format.apply(value);
        });
  }

  // The array has the values' own class, because the driver then sends text and numbers in binary.
  @SuppressWarnings(
      "NullAway") // SqlArrayValue passes nulls on, though its signature does not say so.
  private <V> Columns<T> add(String sqlType, @Nullable Object[] values, Column<T, V> column) {
    int index = 0;
    for (T row : rows) values[index++] = column.of(row);
    arrays.add(new SqlArrayValue(sqlType, values));
    return this;
  }
}

package dev.holdfast.platform.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Statements whose result nobody reads. In {@link Transactions#runBatch} they are held back, and go
 * to the database with the commit, in one round trip. So a batch must do its reading first.
 * Anywhere else they run at once.
 */
@Component
public class Writes {
  private record Statement(String sql, List<?> parameters) {}

  private static final ThreadLocal<@Nullable List<Statement>> HELD = new ThreadLocal<>();

  private final JdbcClient jdbc;

  Writes(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  public void add(String sql, List<?> parameters) {
    var held = HELD.get();
    if (held == null) jdbc.sql(sql).params(parameters).update();
    else held.add(new Statement(sql, parameters));
  }

  /** Runs the work, and then commits the current transaction with the writes that it added. */
  <T> T committingAfter(Supplier<T> work) {
    var held = new ArrayList<Statement>();
    HELD.set(held);
    try {
      var result = work.get();
      if (!held.isEmpty()) commit(held);
      return result;
    } finally {
      HELD.remove();
    }
  }

  private void commit(List<Statement> statements) {
    var sql = new StringBuilder();
    var parameters = new ArrayList<Object>();
    for (var statement : statements) {
      sql.append(statement.sql()).append(";\n");
      parameters.addAll(statement.parameters());
    }
    jdbc.sql(sql + "COMMIT").params(parameters).update();
  }
}

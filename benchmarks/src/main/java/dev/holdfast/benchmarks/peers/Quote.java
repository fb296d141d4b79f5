package dev.holdfast.benchmarks.peers;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The {@code quote} type of schema.sql. */
public record Quote(String outcome, String currency, List<String> names, List<Long> prices) {
  static Quote from(JdbcClient.StatementSpec call) {
    try {
      return call.query(Quote::read).single();
    } catch (DataAccessException e) {
      // Raised by take_stock, when the last units went after the quote was read.
      if (e.getCause() instanceof SQLException cause && "HF409".equals(cause.getSQLState())) {
        return withoutLines("INSUFFICIENT_STOCK");
      }
      throw e;
    }
  }

  private static Quote read(ResultSet row, int number) throws SQLException {
    var outcome = row.getString(1);
    if (!outcome.equals("RESERVED")) return withoutLines(outcome);
    return new Quote(
        outcome,
        row.getString(2),
        List.of((String[]) row.getArray(3).getArray()),
        List.of((Long[]) row.getArray(4).getArray()));
  }

  private static Quote withoutLines(String outcome) {
    return new Quote(outcome, "", List.of(), List.of());
  }

  Outcome answer(Purchase purchase) {
    if (!outcome.equals("RESERVED")) return Outcome.Refusal.valueOf(outcome);
    var lines = new ArrayList<Outcome.Line>();
    for (int i = 0; i < names.size(); i++) {
      lines.add(
          new Outcome.Line(
              purchase.skus()[i], names.get(i), purchase.quantities()[i], prices.get(i)));
    }
    return new Outcome.Order(purchase.id(), currency, lines);
  }
}

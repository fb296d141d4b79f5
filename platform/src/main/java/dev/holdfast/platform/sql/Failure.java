package dev.holdfast.platform.sql;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.util.Set;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.transaction.TransactionSystemException;

/** Whose fault a failed transaction was, which decides between retrying and giving up. */
public enum Failure {
  /**
   * Another transaction inserted the same key, or won a deadlock. A second try will see its work.
   */
  CONFLICT,
  /** The database is down, slow or set up wrongly. No entry is to blame. */
  OUTAGE,
  /** The data or the code is wrong, and trying again would not help. */
  BAD_ENTRY;

  private static final Set<String> UNIQUE_SERIALIZATION_DEADLOCK =
      Set.of("23505", "40001", "40P01");
  private static final Set<String> CARDINALITY_DATA_CONSTRAINT_LIMIT =
      Set.of("21", "22", "23", "54");

  public static Failure of(Throwable thrown) {
    if (thrown instanceof CannotCreateTransactionException
        || thrown instanceof TransactionSystemException
        || thrown instanceof DataAccessResourceFailureException) {
      return OUTAGE;
    }
    if (thrown instanceof SQLException sql)
      return ofState(requireNonNullElse(sql.getSQLState(), ""));
    var cause = thrown.getCause();
    return cause == null ? BAD_ENTRY : of(cause);
  }

  /** An unknown state counts as an outage: waiting loses nothing, while parking stalls an order. */
  private static Failure ofState(String sqlState) {
    if (UNIQUE_SERIALIZATION_DEADLOCK.contains(sqlState)) return CONFLICT;
    return CARDINALITY_DATA_CONSTRAINT_LIMIT.stream().anyMatch(sqlState::startsWith)
        ? BAD_ENTRY
        : OUTAGE;
  }

  /** The root cause on one line, without control characters, for a log or a table. */
  public static String describe(Throwable thrown) {
    var cause = NestedExceptionUtils.getMostSpecificCause(thrown);
    return cause.toString().replaceAll("\\p{Cc}+", " ");
  }
}

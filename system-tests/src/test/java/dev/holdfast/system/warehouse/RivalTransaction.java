package dev.holdfast.system.warehouse;

import static dev.holdfast.testing.Eventually.eventually;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.system.Shop;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Does in inventory's database what a second replica or an import would, and commits on closing.
 */
final class RivalTransaction implements AutoCloseable {
  private final Connection connection;
  private final JdbcClient jdbc;

  RivalTransaction() throws SQLException {
    var database = Shop.STACK.database(Service.INVENTORY);
    connection =
        DriverManager.getConnection(database.jdbcUrl(), database.user(), database.password());
    connection.setAutoCommit(false);
    jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
  }

  void run(String statement, Object... parameters) {
    jdbc.sql(statement).params(parameters).update();
  }

  void lockStockOf(String sku) {
    run("UPDATE stock SET on_hand = on_hand WHERE sku = ?", sku);
  }

  /** Returns once the service is waiting for one of this transaction's locks. */
  void awaitWaiter() {
    var waiters =
        """
        SELECT count(*) FROM pg_locks
        WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))""";
    eventually().until(() -> jdbc.sql(waiters).query(Long.class).single() > 0);
  }

  @Override
  public void close() throws SQLException {
    try (connection) {
      connection.commit();
    }
  }
}

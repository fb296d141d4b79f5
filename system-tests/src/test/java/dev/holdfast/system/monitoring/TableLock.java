package dev.holdfast.system.monitoring;

import dev.holdfast.launcher.service.Service;
import dev.holdfast.system.Shop;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Stalls a service's use of one table, until it is closed. */
final class TableLock implements AutoCloseable {
  private final Connection connection;
  private final JdbcClient jdbc;
  private final String table;

  TableLock(Service service, String table, String mode) throws SQLException {
    var database = Shop.STACK.database(service);
    this.table = table;
    connection =
        DriverManager.getConnection(database.jdbcUrl(), database.user(), database.password());
    connection.setAutoCommit(false);
    jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
    jdbc.sql("LOCK " + table + " IN " + mode + " MODE").update();
  }

  long waiters() {
    return jdbc.sql(
            """
            SELECT count(*) FROM pg_locks
            WHERE NOT granted AND relation = ?::regclass
              AND database = (SELECT oid FROM pg_database WHERE datname = current_database())""")
        .param(table)
        .query(Long.class)
        .single();
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}

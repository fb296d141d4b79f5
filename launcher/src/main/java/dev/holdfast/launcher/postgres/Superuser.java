package dev.holdfast.launcher.postgres;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.postgresql.PGConnection;

/** The {@code postgres} user of a running server. */
public final class Superuser {
  public static final String NAME = "postgres";

  private final String serverUrl;
  private final String password;

  public Superuser(String host, int port, String password) {
    this.serverUrl = "jdbc:postgresql://%s:%s/".formatted(host, port);
    this.password = password;
  }

  public String password() {
    return password;
  }

  /**
   * Makes sure of a database, and of an owner of the same name who may read its write-ahead log. No
   * other ordinary user may connect to it. Safe to repeat.
   */
  public Database provide(String name, String ownerPassword) throws SQLException {
    try (var connection = connect();
        var sql = connection.createStatement()) {
      var postgres = connection.unwrap(PGConnection.class);
      var identifier = postgres.escapeIdentifier(name);
      if (!finds(connection, "SELECT FROM pg_roles WHERE rolname = ?", name)) {
        sql.execute("CREATE ROLE %s LOGIN REPLICATION".formatted(identifier));
      }
      // The driver sends only a hash, so the password cannot end up in the server's log.
      postgres.alterUserPassword(name, ownerPassword.toCharArray(), "scram-sha-256");
      if (!finds(connection, "SELECT FROM pg_database WHERE datname = ?", name)) {
        sql.execute("CREATE DATABASE %1$s OWNER %1$s".formatted(identifier));
      }
      sql.execute("REVOKE ALL ON DATABASE %s FROM PUBLIC".formatted(identifier));
    }
    return new Database(serverUrl + name, name, ownerPassword);
  }

  public Connection connect() throws SQLException {
    return DriverManager.getConnection(serverUrl + "postgres?socketTimeout=60", NAME, password);
  }

  /** True also if the password is refused: waiting would not help, and the next call says why. */
  boolean getsAnAnswer() {
    try (var connection = connect()) {
      return connection.isValid(5);
    } catch (SQLException e) {
      return "28P01".equals(e.getSQLState());
    }
  }

  private static boolean finds(Connection connection, String query, String name)
      throws SQLException {
    try (var statement = connection.prepareStatement(query)) {
      statement.setString(1, name);
      return statement.executeQuery().next();
    }
  }
}

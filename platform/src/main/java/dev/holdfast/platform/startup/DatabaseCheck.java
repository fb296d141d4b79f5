package dev.holdfast.platform.startup;

import static java.util.Objects.requireNonNullElse;

import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;
import javax.net.ssl.SSLHandshakeException;
import org.postgresql.Driver;

/**
 * Asks PostgreSQL whether the migrations and the relay can work there. Without this, a service
 * would start, take orders and never decide them.
 */
final class DatabaseCheck {
  // Amazon RDS grants replication through a role. Other services' slots are counted rather than
  // busy WAL senders, so that a base backup under way cannot stop a start.
  private static final String ADVICE =
      """
      SELECT CASE
        WHEN current_setting('server_version_num')::int < 150000
          THEN format('Use PostgreSQL 15 or later, not %s.', current_setting('server_version'))
        WHEN pg_is_in_recovery()
          THEN 'Point SPRING_DATASOURCE_URL at the primary: this server is a standby.'
        WHEN current_setting('server_encoding') <> 'UTF8'
          THEN format('Create the database %I with ENCODING UTF8, not %s.', current_database(), current_setting('server_encoding'))
        WHEN current_setting('wal_level') <> 'logical'
          THEN format('Set wal_level to logical, not %s, and restart PostgreSQL.', current_setting('wal_level'))
        WHEN NOT EXISTS (SELECT FROM pg_roles WHERE rolname = current_user AND (rolreplication OR rolsuper)
                                                 OR rolname = 'rds_replication' AND pg_has_role(oid, 'MEMBER'))
          THEN format('Let the user read the write-ahead log: ALTER ROLE %I REPLICATION.', current_user)
        WHEN NOT has_database_privilege(current_database(), 'CREATE')
          THEN format('Let the user own its database: ALTER DATABASE %I OWNER TO %I.', current_database(), current_user)
        WHEN has_schema_privilege(current_schema(), 'CREATE') IS NOT TRUE
          THEN format('Let the user create tables: GRANT USAGE, CREATE ON SCHEMA %I TO %I.', coalesce(current_schema(), 'public'), current_user)
        WHEN current_setting('max_replication_slots')::int <= others.slots
          THEN format('Raise max_replication_slots to at least %s, and restart PostgreSQL.', others.slots + 1)
        WHEN current_setting('max_wal_senders')::int <= others.relays
          THEN format('Raise max_wal_senders to at least %s, and restart PostgreSQL.', others.relays + 1)
      END
      FROM (SELECT count(*) AS slots, count(*) FILTER (WHERE ours AND active) AS relays
            FROM pg_replication_slots, starts_with(slot_name, 'holdfast_') AS ours
            WHERE NOT (ours AND database IS NOT DISTINCT FROM current_database())) AS others""";

  private DatabaseCheck() {}

  static void run(String url, String user, String password) {
    var parts = Driver.parseURL(url, null);
    // Debezium takes a single host.
    WrongSetting.unless(
        parts != null && !parts.getProperty("PGHOST", "").contains(","),
        "Give SPRING_DATASOURCE_URL the form jdbc:postgresql://host:port/database, with one host.");
    var properties = new Properties();
    properties.put("user", user);
    properties.put("password", password);
    properties.put("socketTimeout", "10");
    try (var connection = DriverManager.getConnection(url, properties);
        var statement = connection.createStatement();
        var row = statement.executeQuery(ADVICE)) {
      var advice = row.next() ? row.getString(1) : null;
      if (advice != null) throw new WrongSetting(advice);
    } catch (SQLException refusal) {
      throw WrongSetting.because(adviceOn(refusal), refusal);
    }
  }

  private static String adviceOn(SQLException refusal) {
    if (refusal.getCause() instanceof SSLHandshakeException) {
      return "Point sslrootcert in SPRING_DATASOURCE_URL at the authority of PostgreSQL's certificate";
    }
    return switch (requireNonNullElse(refusal.getSQLState(), "")) {
      case "28P01" -> "Change SPRING_DATASOURCE_USERNAME or SPRING_DATASOURCE_PASSWORD";
      case "28000" ->
          "Change the sslmode in SPRING_DATASOURCE_URL, or admit the user in PostgreSQL";
      case "3D000" -> "Create the database, or change its name in SPRING_DATASOURCE_URL";
      case "42501" -> "Let the user own the database in SPRING_DATASOURCE_URL";
      case "53300" -> "Raise PostgreSQL's max_connections";
      default -> "Check SPRING_DATASOURCE_URL, and that PostgreSQL is running";
    };
  }
}

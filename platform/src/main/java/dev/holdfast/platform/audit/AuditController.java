package dev.holdfast.platform.audit;

import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class AuditController {
  private static final int VIOLATIONS_PER_RULE = 100;

  record Violation(String rule, String subject, String detail) {}

  record AuditReport(boolean ok, long checked, List<Violation> violations) {}

  private final JdbcClient jdbc;
  private final Audit audit;

  AuditController(JdbcClient jdbc, Audit audit) {
    this.jdbc = jdbc;
    this.audit = audit;
  }

  /** Checks this service's own data. It reads one snapshot, so traffic raises no false alarm. */
  @GetMapping("/audit")
  @Requires(Scope.MONITOR)
  @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
  AuditReport audit() {
    jdbc.sql("SET LOCAL statement_timeout = '110s'").update();
    var violations = audit.rules().stream().flatMap(rule -> violationsOf(rule).stream()).toList();
    return new AuditReport(
        violations.isEmpty(), jdbc.sql(audit.countSql()).query(Long.class).single(), violations);
  }

  // Materialized, or the planner would expect to reach the limit early and pick a plan for that.
  private List<Violation> violationsOf(Audit.Rule rule) {
    return jdbc.sql(
            "WITH found AS MATERIALIZED ("
                + rule.violationsSql()
                + ") SELECT * FROM found LIMIT "
                + VIOLATIONS_PER_RULE)
        .query(
            (row, n) ->
                new Violation(rule.code(), row.getString("subject"), row.getString("detail")))
        .list();
  }
}

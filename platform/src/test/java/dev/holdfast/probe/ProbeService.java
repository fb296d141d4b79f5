package dev.holdfast.probe;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.EventType;
import dev.holdfast.platform.Ids;
import dev.holdfast.platform.audit.Audit;
import dev.holdfast.platform.events.EventHandler;
import dev.holdfast.platform.idempotency.IdempotencyKey;
import dev.holdfast.platform.idempotency.IdempotencyKeys;
import dev.holdfast.platform.idempotency.Keyed;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.problem.Outcome;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import dev.holdfast.platform.sql.Columns;
import dev.holdfast.platform.sql.Transactions;
import dev.holdfast.platform.web.Direct;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.http.ResponseEntity;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.context.request.RequestContextHolder;

/** The smallest service that uses all of the platform. It keeps notes, and counts what it hears. */
@SpringBootApplication
@RestController
class ProbeService implements EventHandler {
  record Line(String sku, Integer quantity) {
    Line {
      sku = Check.sku("sku", sku);
      Check.range("quantity", quantity, 1, 9);
    }
  }

  record Echo(List<Line> lines, Instant at, UUID id, Boolean flag, BigDecimal rate) {}

  record Note(IdempotencyKey key, String text) implements Keyed {}

  private final JdbcClient jdbc;
  private final IdempotencyKeys keys;
  private final Transactions transactions;
  private final Rallies rallies;

  ProbeService(JdbcClient jdbc, IdempotencyKeys keys, Transactions transactions, Rallies rallies) {
    this.jdbc = jdbc;
    this.keys = keys;
    this.transactions = transactions;
    this.rallies = rallies;
  }

  @Bean
  Audit audit() {
    var noShouting =
        "SELECT text AS subject, 'It is in capitals.' AS detail FROM notes WHERE text = 'LOUD'";
    return new Audit("SELECT count(*) FROM notes", List.of(new Audit.Rule("SHOUTING", noShouting)));
  }

  @PostMapping("/direct/{id}/lines")
  @Direct
  @Requires(Scope.WAREHOUSE)
  ResponseEntity<List<Object>> direct(
      Caller caller,
      @PathVariable UUID id,
      @RequestHeader(name = IdempotencyKey.HEADER, required = false) String key,
      @RequestBody(required = false) Line line) {
    return ResponseEntity.status(201)
        .header("Way", RequestContextHolder.getRequestAttributes() == null ? "direct" : "mvc")
        .body(Arrays.asList(caller.subject(), id, key, line));
  }

  @PostMapping("/echo")
  @Direct
  Echo echo(@RequestBody Echo body) {
    return body;
  }

  @GetMapping("/skus/{sku}")
  @Requires(Scope.WAREHOUSE)
  Map<String, String> sku(@PathVariable String sku, @RequestParam(required = false) Instant at) {
    return Map.of("sku", Check.sku("sku", sku), "at", String.valueOf(at));
  }

  @PostMapping("/notes")
  Map<String, UUID> note(
      Caller caller,
      @RequestHeader(IdempotencyKey.HEADER) Optional<String> key,
      @RequestParam String text) {
    var note =
        new Note(IdempotencyKey.of(key.orElse(null), caller.subject(), "/notes", text), text);
    var outcomes =
        transactions.run(() -> keys.once(List.of(note), UUID.class, fresh -> List.of(write(text))));
    return Map.of("id", outcomes.getFirst().orThrow());
  }

  @GetMapping("/notes")
  Page<UUID> notes(@RequestParam String text, PageRequest page) {
    var ids =
        jdbc.sql("SELECT id FROM notes WHERE text = ? AND id < ? ORDER BY id DESC LIMIT ?")
            .params(text, page.belowId(), page.rowsToFetch())
            .query(UUID.class)
            .list();
    return page.page(ids, id -> id);
  }

  private Outcome<UUID> write(String text) {
    var id = Ids.next();
    if (text.equals("refuse"))
      return Outcome.refused(Problem.conflict("REFUSED", "No.").with("attempt", id));
    jdbc.sql("INSERT INTO notes VALUES (?, ?)").params(id, text).update();
    return Outcome.done(id);
  }

  @Override
  public Set<EventType> types() {
    return Set.of(EventType.COUPON_RELEASED);
  }

  @Override
  public void handle(List<Event> batch) {
    jdbc.sql("INSERT INTO heard SELECT * FROM unnest(?, ?) ON CONFLICT DO NOTHING")
        .params(Columns.<Event>of(batch).uuid(Event::orderId).integer(Event::version).arrays())
        .update();
    rallies.answer(batch);
  }
}

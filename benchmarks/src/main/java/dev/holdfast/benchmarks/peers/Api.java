package dev.holdfast.benchmarks.peers;

import static org.springframework.http.HttpStatus.BAD_REQUEST;
import static org.springframework.http.HttpStatus.CONFLICT;
import static org.springframework.http.HttpStatus.CREATED;
import static org.springframework.http.HttpStatus.NOT_FOUND;

import java.security.Principal;
import java.util.List;
import java.util.TreeMap;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

@RestController
class Api {
  record ProductBody(String name, long price, String currency) {}

  record StockBody(long onHand) {}

  record LineBody(String sku, int quantity) {}

  record OrderBody(List<LineBody> lines) {}

  record Problem(String title, int status, String code) {}

  private final Peer peer;

  Api(Peer peer) {
    this.peer = peer;
  }

  @PostMapping("/orders")
  ResponseEntity<?> place(
      Principal customer,
      @RequestHeader("Idempotency-Key") String key,
      @RequestBody OrderBody body) {
    require(!key.isEmpty() && key.length() <= 255);
    require(body.lines() != null && !body.lines().isEmpty() && body.lines().size() <= 500);
    var lines = new TreeMap<String, Integer>();
    for (var line : body.lines()) {
      require(
          line != null
              && line.sku() != null
              && line.quantity() >= 1
              && line.quantity() <= 1_000_000);
      lines.merge(line.sku(), line.quantity(), Integer::sum);
    }
    return switch (peer.place(Purchase.of(customer.getName(), key, lines))) {
      case Outcome.Order order ->
          ResponseEntity.status(CREATED).contentType(MediaType.APPLICATION_JSON).body(order);
      case Outcome.Refusal refusal ->
          ResponseEntity.status(CONFLICT)
              .contentType(MediaType.APPLICATION_PROBLEM_JSON)
              .body(new Problem("Conflict", CONFLICT.value(), refusal.name()));
    };
  }

  @PutMapping("/products/{sku}")
  @ResponseStatus(CREATED)
  Peer.Stock putProduct(@PathVariable String sku, @RequestBody ProductBody body) {
    require(body.name() != null && body.currency() != null && body.price() >= 0);
    peer.putProduct(sku, body.name(), body.price(), body.currency());
    return stock(sku);
  }

  @PutMapping("/products/{sku}/stock")
  Peer.Stock putStock(@PathVariable String sku, @RequestBody StockBody body) {
    require(body.onHand() >= 0);
    peer.putStock(sku, body.onHand());
    return stock(sku);
  }

  @GetMapping("/products/{sku}")
  Peer.Stock stock(@PathVariable String sku) {
    return peer.stock(sku).orElseThrow(() -> new ResponseStatusException(NOT_FOUND));
  }

  private static void require(boolean valid) {
    if (!valid) throw new ResponseStatusException(BAD_REQUEST);
  }
}

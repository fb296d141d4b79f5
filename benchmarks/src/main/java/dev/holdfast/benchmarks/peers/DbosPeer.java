package dev.holdfast.benchmarks.peers;

import dev.dbos.transact.DBOS;
import dev.dbos.transact.config.DBOSConfig;
import dev.dbos.transact.context.WorkflowOptions;
import dev.dbos.transact.workflow.Workflow;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** An orchestrated saga over two databases. DBOS keeps its checkpoints beside the orders. */
public final class DbosPeer extends Peer implements AutoCloseable {
  /** Holds the purchase too, so that a repeat is answered with the first request's id and lines. */
  public record Result(Purchase purchase, Quote quote) {}

  public interface Saga {
    Result run(Purchase purchase);
  }

  private final Gate gate = new Gate();
  private final DBOS dbos;
  private final JdbcClient orders;
  private final Saga saga;

  DbosPeer(DataSource ordersDatabase, DataSource inventoryDatabase) {
    super(inventoryDatabase);
    orders = JdbcClient.create(ordersDatabase);
    dbos = new DBOS(DBOSConfig.defaults("peer").withDataSource(ordersDatabase).withAppVersion("1"));
    saga = dbos.registerProxy(Saga.class, new Steps());
    dbos.launch();
  }

  @Override
  @SuppressWarnings("try") // The context works by being open.
  Outcome place(Purchase purchase) {
    try (var context = new WorkflowOptions(purchase.scopedKey()).setContext()) {
      var result = saga.run(purchase);
      return result.quote().answer(result.purchase());
    }
  }

  /** Each step is one idempotent statement, which is cheaper than DBOS's transactional steps. */
  public final class Steps implements Saga {
    @Override
    @Workflow(name = "order")
    public Result run(Purchase purchase) {
      dbos.runStep(() -> create(purchase), "create");
      var quote = dbos.runStep(() -> reserve(purchase), "reserve");
      dbos.runStep(() -> settle(purchase, quote), "settle");
      return new Result(purchase, quote);
    }
  }

  private void create(Purchase purchase) {
    orders
        .sql("INSERT INTO orders VALUES (?, ?, ?, 'PENDING') ON CONFLICT DO NOTHING")
        .params(purchase.id(), purchase.customer(), purchase.key())
        .update();
  }

  private Quote reserve(Purchase purchase) {
    var call =
        db.sql("SELECT * FROM reserve_stock(?, ?, ?)")
            .params(purchase.id(), purchase.skus(), purchase.quantities());
    return gate.pass(purchase, () -> Quote.from(call));
  }

  private void settle(Purchase purchase, Quote quote) {
    if (!quote.outcome().equals("RESERVED")) {
      orders
          .sql("UPDATE orders SET status = 'REJECTED' WHERE id = ?")
          .param(purchase.id())
          .update();
      return;
    }
    orders
        .sql(
            """
            WITH settled AS (
              UPDATE orders SET status = 'RESERVED', currency = ? WHERE id = ? AND status = 'PENDING' RETURNING id)
            INSERT INTO order_lines SELECT * FROM settled, unnest(?, ?, ?, ?)""")
        .params(
            quote.currency(),
            purchase.id(),
            purchase.skus(),
            quote.names().toArray(String[]::new),
            purchase.quantities(),
            quote.prices().toArray(Long[]::new))
        .update();
  }

  @Override
  public void close() {
    dbos.close();
  }
}

package dev.holdfast.order.reading;

import static java.util.Objects.requireNonNull;

import dev.holdfast.contracts.OrderStatus;
import dev.holdfast.order.model.Order;
import dev.holdfast.order.store.OrderStore;
import dev.holdfast.platform.web.Page;
import dev.holdfast.platform.web.PageRequest;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Pages through orders, newest first. Each filter has an index that ends in the id. */
@Repository
class OrderList {
  // A thousand orders of 500 lines would not fit in the heap, so such a page ends early.
  private static final int PAGE_BYTES = 4 << 20;

  // Each statement is planned with its values, so the filters that are null drop out. With "= ANY"
  // the planner keeps the filter's column in the sort, and so has to use its index. Else it might
  // walk down the ids for a value that is common, and pass a million newer orders that lack it.
  private static final String MATCHES =
      """
      id < :below
      AND (:status::text IS NULL OR status = ANY(ARRAY[:status::text]))
      AND (:customer::text IS NULL OR customer_id = ANY(ARRAY[:customer::text]))
      AND (:reference::text IS NULL OR reference = ANY(ARRAY[:reference::text]))
      AND (:refundDue::boolean IS NULL OR refund_due = :refundDue)""";

  record Filter(
      @Nullable OrderStatus status,
      @Nullable String customerId,
      @Nullable String reference,
      @Nullable Boolean refundDue) {
    /** The start of the sort, by the index that is likely to be the most selective. */
    String leadingColumn() {
      if (reference != null) return "reference DESC,";
      if (customerId != null) return "customer_id DESC,";
      return status == null || Boolean.TRUE.equals(refundDue) ? "" : "status DESC,";
    }
  }

  private record Row(UUID id, @Nullable Order order) {}

  private final JdbcClient jdbc;

  OrderList(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  Page<Order> find(Filter filter, PageRequest request) {
    var rows =
        jdbc.sql(
                """
                SELECT id, CASE WHEN sum(bytes) OVER (ORDER BY id DESC) - bytes < :pageBytes THEN state END AS state
                FROM ((SELECT id, bytes, state FROM orders WHERE %1$s ORDER BY %2$s id DESC LIMIT :rows)
                      UNION ALL (SELECT id, octet_length(state), state::json FROM arrived_orders WHERE %1$s)
                      ORDER BY id DESC LIMIT :rows) AS page
                ORDER BY id DESC"""
                    .formatted(MATCHES, filter.leadingColumn()))
            .param("pageBytes", PAGE_BYTES)
            .param("below", request.belowId())
            .param("status", filter.status() == null ? null : filter.status().name())
            .param("customer", filter.customerId())
            .param("reference", filter.reference())
            .param("refundDue", filter.refundDue())
            .param("rows", request.rowsToFetch())
            .query(
                (row, n) -> {
                  var state = row.getBytes("state");
                  return new Row(
                      row.getObject("id", UUID.class),
                      state == null ? null : OrderStore.parse(state));
                })
            .list();
    int fitting =
        (int) rows.stream().filter(row -> row.order() != null).limit(request.limit()).count();
    return new PageRequest(fitting, request.cursor())
        .page(rows, Row::id)
        .map(row -> requireNonNull(row.order()));
  }
}

package dev.holdfast.platform.tracing;

import dev.holdfast.contracts.Event;
import dev.holdfast.contracts.EventType;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanBuilder;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.ContextKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One transaction that serves many traces. Each traced entry gets a span in its own trace, which
 * its order's events then carry on. The batch gets one outside them all, linked to theirs both
 * ways.
 */
public final class TracedBatch {
  private static final ContextKey<Map<UUID, Trace>> BY_ORDER = ContextKey.named("holdfast-batch");

  private record Entry(Tracer tracer, SpanBuilder span, @Nullable UUID orderId) {}

  private final String name;
  private final List<Entry> entries = new ArrayList<>();
  private int size;

  public TracedBatch(String name) {
    this.name = name;
  }

  /** The trace that an event written now belongs to: its order's in a batch, else the request's. */
  public static @Nullable Trace traceOf(UUID orderId) {
    var byOrder = Context.current().get(BY_ORDER);
    return byOrder == null ? Trace.current() : byOrder.get(orderId);
  }

  public void addCommand(Object command, @Nullable Trace request) {
    size++;
    if (request == null) return;
    var orderId = command instanceof AboutOrder about ? about.orderId() : null;
    entries.add(new Entry(request.tracer(), request.child("commit " + name), orderId));
  }

  public void addEvent(Event event, @Nullable Trace sender) {
    size++;
    if (sender == null) return;
    var span =
        sender
            .child("process " + EventType.of(event).ceType())
            .setSpanKind(SpanKind.CONSUMER)
            .setAttribute("messaging.system", "kafka")
            .setAttribute(Trace.ORDER_ID, event.orderId().toString());
    entries.add(new Entry(sender.tracer(), span, event.orderId()));
  }

  public <T> T run(Supplier<T> transaction) {
    if (entries.isEmpty()) return transaction.get();
    var byOrder = new HashMap<UUID, Trace>();
    var recording = new ArrayList<Span>();
    for (var entry : entries) {
      var span = entry.span().startSpan();
      if (span.isRecording()) recording.add(span);
      if (entry.orderId() != null) {
        byOrder.putIfAbsent(entry.orderId(), new Trace(entry.tracer(), span));
      }
    }
    if (!recording.isEmpty()) recording.add(startLinkedTo(recording));
    try {
      return Context.current().with(BY_ORDER, byOrder).wrapSupplier(transaction).get();
    } catch (RuntimeException failure) {
      // Its message may quote a customer's data, so that stays in the log.
      var type = failure.getClass().getName();
      for (var span : recording)
        span.setStatus(StatusCode.ERROR).setAttribute(Trace.ERROR_TYPE, type);
      throw failure;
    } finally {
      recording.forEach(Span::end);
    }
  }

  private Span startLinkedTo(List<Span> members) {
    var builder = entries.getFirst().tracer().spanBuilder("batch " + name).setNoParent();
    members.forEach(member -> builder.addLink(member.getSpanContext()));
    var batch = builder.setAttribute("holdfast.batch.size", size).startSpan();
    members.forEach(member -> member.addLink(batch.getSpanContext()));
    return batch;
  }
}

package dev.holdfast.platform.tracing;

import io.opentelemetry.api.common.AttributeKey;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanBuilder;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.ContextKey;
import io.opentelemetry.context.ImplicitContextKeyed;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A place in a trace, from which it can go on. Work that nobody traces has none, so that it pays
 * for a null check and no more.
 */
public record Trace(Tracer tracer, Span span) implements ImplicitContextKeyed {
  static final AttributeKey<String> ORDER_ID = AttributeKey.stringKey("holdfast.order.id");
  static final AttributeKey<String> ERROR_TYPE = AttributeKey.stringKey("error.type");

  private static final ContextKey<Trace> KEY = ContextKey.named("holdfast-trace");

  /** That of the request which this thread is serving. */
  public static @Nullable Trace current() {
    return Context.current().get(KEY);
  }

  /** Keeps a step in the current trace, whichever thread comes to run it. */
  public static <T, R> Function<T, R> continuing(Function<T, R> step) {
    return current() == null ? step : Context.current().wrapFunction(step);
  }

  /** Names the order of a request whose path does not. */
  public static void isAbout(UUID orderId) {
    var trace = current();
    if (trace != null) trace.span.setAttribute(ORDER_ID, orderId.toString());
  }

  SpanBuilder child(String name) {
    return tracer.spanBuilder(name).setParent(Context.root().with(span));
  }

  @Override
  public Context storeInContext(Context context) {
    return context.with(span).with(KEY, this);
  }
}

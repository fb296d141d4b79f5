package dev.holdfast.platform.tracing;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.api.trace.TracerProvider;
import io.opentelemetry.context.Scope;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerMapping;

/**
 * Where a trace enters a service. Without export no span is recorded and no trace is started, but
 * one that comes in is passed on unchanged.
 */
@Component
public class Tracing {
  private final boolean exporting;
  private final Tracer tracer;

  Tracing(Optional<TracerProvider> export) {
    this.exporting = export.isPresent();
    this.tracer = export.orElse(TracerProvider.noop()).get("dev.holdfast");
  }

  /** Null unless the headers are there and valid. */
  public @Nullable Trace resume(@Nullable TraceHeaders headers) {
    if (headers == null) return null;
    var sender = headers.parse();
    return sender.isValid() ? new Trace(tracer, Span.wrap(sender)) : null;
  }

  /** Makes the request's trace, if it has one, current until it has been answered. */
  @SuppressWarnings("MustBeClosedChecker") // The caller closes it, by closing what this returns.
  public Scope enter(HttpServletRequest request, HttpServletResponse response) {
    var caller = resume(TraceHeaders.of(request));
    if (caller == null && (!exporting || request.getRequestURI().startsWith("/actuator/"))) {
      return Scope.noop();
    }
    var builder = caller == null ? tracer.spanBuilder("HTTP").setNoParent() : caller.child("HTTP");
    var span = builder.setSpanKind(SpanKind.SERVER).startSpan();
    // A trace that began here and was not sampled is of no use to anyone further on.
    if (caller == null && !span.isRecording()) return Scope.noop();
    return new Serving(span, new Trace(tracer, span).makeCurrent(), request, response);
  }

  /** For a route that Spring MVC does not serve, and so does not name. */
  public static void routed(HttpServletRequest request, String pattern) {
    if (Trace.current() != null) {
      request.setAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE, pattern);
    }
  }

  private record Serving(
      Span span, Scope current, HttpServletRequest request, HttpServletResponse response)
      implements Scope {
    @Override
    public void close() {
      current.close();
      if (span.isRecording()) describe();
      span.end();
    }

    /** By its route and never its path, which may hold a coupon's code. */
    private void describe() {
      var route = request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE);
      if (route != null) {
        span.updateName(request.getMethod() + " " + route)
            .setAttribute("http.request.method", request.getMethod())
            .setAttribute("http.route", route.toString());
      }
      span.setAttribute("http.response.status_code", response.getStatus());
      if (response.getStatus() >= 500) span.setStatus(StatusCode.ERROR);
      OrderIds.inPathOf(request).ifPresent(id -> span.setAttribute(Trace.ORDER_ID, id));
    }
  }
}

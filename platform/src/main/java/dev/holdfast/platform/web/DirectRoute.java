package dev.holdfast.platform.web;

import static java.util.Objects.requireNonNull;

import dev.holdfast.platform.Json;
import dev.holdfast.platform.input.StrictJson;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.tracing.Tracing;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Parameter;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.AnnotationUtils;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.method.HandlerMethod;

/** One controller method, with the way to each of its arguments worked out in advance. */
final class DirectRoute {
  private static final Pattern VARIABLE = Pattern.compile("\\{\\w+}");
  // What needs no decoding, and is no dot segment.
  private static final Pattern PLAIN_SEGMENT = Pattern.compile("[\\w-]+");

  /** A request, and the value of its path's one variable. */
  record Call(Visit visit, HttpServletRequest request, String variable) {}

  private interface Argument {
    @Nullable Object of(Call call) throws IOException;
  }

  private final String pattern;
  private final String prefix;
  private final @Nullable String suffix;
  private final Pattern variable;
  private final RouteGuard.Rules rules;
  private final List<Argument> arguments;
  private final MethodHandle method;
  private final int usualStatus;
  private final RequestMeters meters;

  DirectRoute(String pattern, HandlerMethod handler) {
    var around = VARIABLE.split(pattern, -1);
    if (around.length > 2) throw new IllegalArgumentException(pattern + " has two variables");
    var parameters = List.of(handler.getMethod().getParameters());
    var status = handler.getMethodAnnotation(ResponseStatus.class);
    this.pattern = pattern;
    this.prefix = around[0];
    this.suffix = around.length == 2 ? around[1] : null;
    this.variable =
        parameters.stream().anyMatch(parameter -> parameter.getType() == UUID.class)
            ? StrictJson.UUID_TEXT
            : PLAIN_SEGMENT;
    this.rules = RouteGuard.Rules.of(handler);
    this.arguments = parameters.stream().map(DirectRoute::argumentFor).toList();
    this.method = handleOf(handler);
    this.usualStatus = status == null ? 200 : status.code().value();
    this.meters = new RequestMeters(pattern);
  }

  /** The variable's value, empty if the route has none, or null if this is not its path. */
  @Nullable String match(String path) {
    if (suffix == null) return path.equals(prefix) ? "" : null;
    int end = path.length() - suffix.length();
    if (end <= prefix.length() || !path.startsWith(prefix) || !path.endsWith(suffix)) return null;
    var value = path.substring(prefix.length(), end);
    return variable.matcher(value).matches() ? value : null;
  }

  void serve(Call call, HttpServletResponse response) throws IOException {
    Tracing.routed(call.request(), pattern);
    long start = System.nanoTime();
    try {
      answer(call, response);
    } finally {
      meters.record(response.getStatus(), System.nanoTime() - start);
    }
  }

  private void answer(Call call, HttpServletResponse response) throws IOException {
    Object result;
    try {
      rules.check(call.visit().caller(), call.request());
      @Nullable Object[] values = new @Nullable Object[arguments.size()];
      for (int i = 0; i < values.length; i++) values[i] = arguments.get(i).of(call);
      result = (Object) method.invokeExact(values);
    } catch (Throwable thrown) {
      ProblemResponses.write(ProblemResponses.toProblem(thrown, call.request()), response);
      return;
    }
    response.setStatus(usualStatus);
    if (result instanceof ResponseEntity<?> entity) {
      response.setStatus(entity.getStatusCode().value());
      entity.getHeaders().forEach((name, values) -> response.setHeader(name, values.getFirst()));
      result = requireNonNull(entity.getBody());
    }
    var bytes = Json.ANSWERS.writeValueAsBytes(result);
    response.setContentType(MediaType.APPLICATION_JSON_VALUE);
    response.setContentLength(bytes.length);
    response.getOutputStream().write(bytes);
  }

  private static Argument argumentFor(Parameter parameter) {
    if (parameter.getType() == Caller.class) return call -> call.visit().caller();
    if (parameter.isAnnotationPresent(PathVariable.class)) {
      return parameter.getType() == UUID.class
          ? call -> UUID.fromString(call.variable())
          : Call::variable;
    }
    var header = AnnotationUtils.getAnnotation(parameter, RequestHeader.class);
    if (header != null) {
      var name = header.name();
      return call -> headerOf(call.request(), name);
    }
    var type = parameter.getParameterizedType();
    boolean required =
        requireNonNull(parameter.getAnnotation(RequestBody.class), parameter::toString).required();
    return call -> {
      var body = JsonBodies.receive(call.request().getInputStream(), call.request(), call.visit());
      var value = body.length > 0 ? StrictJson.read(body, type) : null;
      if (value == null && required) throw ProblemResponses.BODY_MISSING.toException();
      return value;
    };
  }

  /** A header that is sent twice means the same as one with both values. */
  private static @Nullable String headerOf(HttpServletRequest request, String name) {
    var values = request.getHeaders(name);
    if (!values.hasMoreElements()) return null;
    var first = values.nextElement();
    return values.hasMoreElements()
        ? first + "," + String.join(",", Collections.list(values))
        : first;
  }

  /** Not reflection, which would wrap each refusal in an exception with a stack trace. */
  private static MethodHandle handleOf(HandlerMethod handler) {
    try {
      return MethodHandles.privateLookupIn(handler.getBeanType(), MethodHandles.lookup())
          .unreflect(handler.getMethod())
          .bindTo(handler.getBean())
          .asSpreader(Object[].class, handler.getMethod().getParameterCount())
          .asType(MethodType.methodType(Object.class, Object[].class));
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}

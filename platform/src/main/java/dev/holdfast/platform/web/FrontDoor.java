package dev.holdfast.platform.web;

import dev.holdfast.platform.admission.Admission;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.problem.ProblemException;
import dev.holdfast.platform.security.Tokens;
import dev.holdfast.platform.tracing.Tracing;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/**
 * The first thing that a request meets. None gets past without a valid token, or while the service
 * is full, but those for health, the API docs and the console's files.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class FrontDoor extends HttpFilter {
  // Matched on the raw path, as routes are, and with no way to spell "..".
  private static final Pattern PUBLIC_PATH =
      Pattern.compile(
          "/(actuator/health|v3/api-docs|swagger-ui|console)(\\.html|\\.yaml|(/[\\w-][\\w.-]*+){0,3}/?)");

  private static final Set<String> WATCHING_PATHS =
      Set.of("/actuator/prometheus", "/overview", "/facts");

  private final Tokens tokens;
  private final Admission admission;
  private final DirectRoutes directRoutes;
  private final Tracing tracing;

  FrontDoor(Tokens tokens, Admission admission, DirectRoutes directRoutes, Tracing tracing) {
    this.tokens = tokens;
    this.admission = admission;
    this.directRoutes = directRoutes;
    this.tracing = tracing;
  }

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    if (isPublic(request)) {
      chain.doFilter(request, response);
      return;
    }
    try (var ticket = isWatching(request) ? admission.admitWatcher() : admission.admit()) {
      var visit =
          new Visit(tokens.authenticate(request.getHeader(HttpHeaders.AUTHORIZATION)), ticket);
      // Spring would drop the rest of the segment, and so address the SKU "A" for "A;B".
      Check.that(
          request.getRequestURI().indexOf(';') < 0,
          "path",
          "must have a semicolon percent-encoded, as %3B");
      // Only now, so that neither a stranger nor an overload makes spans.
      var traced = tracing.enter(request, response);
      try (traced) {
        if (!directRoutes.serve(visit, request, response)) {
          visit.attachTo(request);
          chain.doFilter(request, response);
        }
      }
    } catch (ProblemException refusal) {
      ProblemResponses.write(refusal.problem(), response);
    }
  }

  private static boolean isWatching(HttpServletRequest request) {
    return request.getMethod().equals("GET") && WATCHING_PATHS.contains(request.getRequestURI());
  }

  private static boolean isPublic(HttpServletRequest request) {
    return !request.getMethod().equals("POST")
        && PUBLIC_PATH.matcher(request.getRequestURI()).matches();
  }
}

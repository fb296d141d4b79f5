package dev.holdfast.platform.web;

import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.problem.ProblemException;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.security.Tokens;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Lets no request past without a valid token, but those for health and the API docs. */
@Component
class AuthenticationFilter extends HttpFilter {
  private static final String CALLER = Caller.class.getName();

  // Matched on the raw path, as routes are, and with no way to spell "..".
  private static final Pattern PUBLIC_PATH =
      Pattern.compile(
          "/(actuator/health|v3/api-docs|swagger-ui)(\\.html|\\.yaml|(/[\\w-][\\w.-]*+){0,3}/?)");

  private final Tokens tokens;

  AuthenticationFilter(Tokens tokens) {
    this.tokens = tokens;
  }

  /** Null on a public path. */
  static @Nullable Caller callerOf(HttpServletRequest request) {
    return (Caller) request.getAttribute(CALLER);
  }

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    var path = request.getRequestURI();
    try {
      if (!PUBLIC_PATH.matcher(path).matches()) {
        request.setAttribute(
            CALLER, tokens.authenticate(request.getHeader(HttpHeaders.AUTHORIZATION)));
      }
      // Spring would drop the rest of the segment, and so address the SKU "A" for "A;B".
      Check.that(path.indexOf(';') < 0, "path", "must have a semicolon percent-encoded, as %3B");
    } catch (ProblemException refusal) {
      ProblemResponses.write(refusal.problem(), response);
      return;
    }
    chain.doFilter(request, response);
  }
}

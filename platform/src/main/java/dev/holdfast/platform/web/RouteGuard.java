package dev.holdfast.platform.web;

import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.security.Caller;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/**
 * Checks a route's scopes before its body is read. It also refuses a query parameter that the route
 * does not know, so that {@code ?dryrun=true} cannot run for real.
 */
final class RouteGuard implements HandlerInterceptor {
  private final Map<Method, Rules> rulesByRoute = new ConcurrentHashMap<>();

  @Override
  public boolean preHandle(
      HttpServletRequest request, HttpServletResponse response, Object handler) {
    var visit = Visit.of(request);
    if (visit == null || !(handler instanceof HandlerMethod route)) return true;
    if (route.getBeanType().getName().startsWith("dev.holdfast.")) {
      rulesByRoute
          .computeIfAbsent(route.getMethod(), method -> Rules.of(route))
          .check(visit.caller(), request);
    } else {
      // A library's route that is not public, such as the metrics.
      visit.caller().requireAny(Scope.MONITOR);
    }
    return true;
  }

  /** What one route's signature asks of a request. No scopes means any caller. */
  static final class Rules {
    private final Scope[] scopes;
    private final Set<String> parameters = new HashSet<>();

    private Rules(@Nullable Requires requires) {
      this.scopes = requires == null ? new Scope[0] : requires.value();
    }

    static Rules of(HandlerMethod route) {
      var own = route.getMethodAnnotation(Requires.class);
      var rules =
          new Rules(
              own != null
                  ? own
                  : AnnotatedElementUtils.findMergedAnnotation(
                      route.getBeanType(), Requires.class));
      for (var parameter : route.getMethod().getParameters()) {
        if (parameter.isAnnotationPresent(RequestParam.class))
          rules.parameters.add(parameter.getName());
        if (parameter.getType() == PageRequest.class)
          rules.parameters.addAll(PageRequest.PARAMETERS);
      }
      return rules;
    }

    void check(Caller caller, HttpServletRequest request) {
      if (scopes.length > 0) caller.requireAny(scopes);
      if (request.getContentType() != null && request.getContentType().contains("*")) {
        // Spring takes a wildcard here for a bug of ours.
        throw ProblemResponses.ofStatus(415, "Content-Type must not have a wildcard.")
            .toException();
      }
      if (request.getQueryString() != null) request.getParameterMap().forEach(this::checkParameter);
    }

    private void checkParameter(String name, String[] values) {
      Check.that(parameters.contains(name), name, "is not a parameter of this call");
      Check.that(values.length == 1, name, "must be given once");
      Check.printable(name, values[0]);
    }
  }
}

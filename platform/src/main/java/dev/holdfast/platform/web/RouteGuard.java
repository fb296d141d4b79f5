package dev.holdfast.platform.web;

import dev.holdfast.platform.input.Check;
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
  private record Rules(@Nullable Requires requires, Set<String> parameters) {}

  private final Map<Method, Rules> rulesByRoute = new ConcurrentHashMap<>();

  @Override
  public boolean preHandle(
      HttpServletRequest request, HttpServletResponse response, Object handler) {
    var caller = AuthenticationFilter.callerOf(request);
    if (caller == null || !(handler instanceof HandlerMethod route)) return true;
    if (!route.getBeanType().getName().startsWith("dev.holdfast.")) {
      // A library's route that is not public, such as the metrics.
      caller.requireAny(Scope.MONITOR);
      return true;
    }
    var rules = rulesByRoute.computeIfAbsent(route.getMethod(), method -> rulesOf(route));
    if (rules.requires() != null) caller.requireAny(rules.requires().value());
    if (request.getContentType() != null && request.getContentType().contains("*")) {
      // Spring takes a wildcard here for a bug of ours.
      throw ProblemResponses.ofStatus(415, "Content-Type must not have a wildcard.").toException();
    }
    if (request.getQueryString() != null) {
      request
          .getParameterMap()
          .forEach(
              (name, values) -> {
                Check.that(
                    rules.parameters().contains(name), name, "is not a parameter of this call");
                Check.that(values.length == 1, name, "must be given once");
                Check.printable(name, values[0]);
              });
    }
    return true;
  }

  private static Rules rulesOf(HandlerMethod route) {
    var parameters = new HashSet<String>();
    for (var parameter : route.getMethod().getParameters()) {
      if (parameter.isAnnotationPresent(RequestParam.class)) parameters.add(parameter.getName());
      if (parameter.getType() == PageRequest.class) parameters.addAll(PageRequest.PARAMETERS);
    }
    var own = route.getMethodAnnotation(Requires.class);
    return new Rules(
        own != null
            ? own
            : AnnotatedElementUtils.findMergedAnnotation(route.getBeanType(), Requires.class),
        parameters);
  }
}

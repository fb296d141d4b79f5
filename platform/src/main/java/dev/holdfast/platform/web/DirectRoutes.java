package dev.holdfast.platform.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.context.ApplicationContext;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/**
 * The short way to the methods marked {@link Direct}. Spring MVC spends more on finding and calling
 * a method than the whole saga spends on an order, because it works everything out anew each time.
 * Here that is done once, for ordinary requests. Any other request is left to Spring MVC.
 */
@Component
class DirectRoutes implements SmartInitializingSingleton {
  private final ApplicationContext context;
  private final List<DirectRoute> routes = new ArrayList<>();

  DirectRoutes(ApplicationContext context) {
    this.context = context;
  }

  @Override
  public void afterSingletonsInstantiated() {
    context
        .getBean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
        .getHandlerMethods()
        .forEach(
            (mapping, method) -> {
              if (!method.hasMethodAnnotation(Direct.class)) return;
              for (var pattern : mapping.getPatternValues()) {
                routes.add(new DirectRoute(pattern, method.createWithResolvedBean()));
              }
            });
  }

  /** Returns false, having touched nothing, if the request is not for it. */
  boolean serve(Visit visit, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    if (!isOrdinary(request)) return false;
    for (var route : routes) {
      var variable = route.match(request.getRequestURI());
      if (variable != null) {
        route.serve(new DirectRoute.Call(visit, request, variable), response);
        return true;
      }
    }
    return false;
  }

  private static boolean isOrdinary(HttpServletRequest request) {
    if (!request.getMethod().equals("POST") || request.getQueryString() != null) return false;
    var type = request.getContentType();
    var accept = request.getHeader(HttpHeaders.ACCEPT);
    return (type == null ? !JsonBodies.isSent(request) : isJson(type))
        && (accept == null
            || accept.equals("*/*")
            || isJson(accept)
            || accept.startsWith("application/json, "));
  }

  private static boolean isJson(String type) {
    return type.equals("application/json")
        || type.equalsIgnoreCase("application/json; charset=utf-8")
        || type.equalsIgnoreCase("application/json;charset=utf-8");
  }
}

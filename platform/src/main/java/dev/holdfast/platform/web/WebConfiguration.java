package dev.holdfast.platform.web;

import static java.util.Objects.requireNonNull;

import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.security.Caller;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.apache.catalina.core.StandardHost;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.format.FormatterRegistry;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.handler.MappedInterceptor;

/** Plugs the HTTP conventions into Spring MVC and Tomcat. */
@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {
  private static final int HEAP_PER_CONNECTION = 80 * 1024;

  /** A bean, because the actuator's routes see no other kind of interceptor. */
  @Bean
  MappedInterceptor routeGuard() {
    return new MappedInterceptor(null, new RouteGuard());
  }

  /** A connection that is open, but has not sent a whole request yet, costs heap too. */
  @Bean
  TomcatConnectorCustomizer connectionsThatFit() {
    long fitting = Runtime.getRuntime().maxMemory() / HEAP_PER_CONNECTION;
    return connector -> {
      connector.setProperty("maxConnections", Long.toString(fitting));
      connector.setProperty("socket.appReadBufSize", "2048");
      connector.setProperty("socket.appWriteBufSize", "4096");
    };
  }

  /** A SKU may have slashes in it. Left encoded, they split no path. */
  @Bean
  TomcatConnectorCustomizer encodedSlashes() {
    return connector -> {
      connector.setEncodedSolidusHandling("passthrough");
      connector.setEncodedReverseSolidusHandling("passthrough");
    };
  }

  /** Runs after Spring Boot has added its own valve, because the last one added reports first. */
  @Bean
  WebServerFactoryCustomizer<TomcatServletWebServerFactory> problemReports() {
    return factory ->
        factory.addContextCustomizers(
            context -> {
              var host = (StandardHost) context.getParent();
              host.setErrorReportValveClass(ProblemReportValve.class.getName());
              host.getPipeline().addValve(new ProblemReportValve());
            });
  }

  @Override
  public void configureMessageConverters(HttpMessageConverters.ServerBuilder converters) {
    converters.addCustomConverter(new JsonBodies());
  }

  @Override
  public void addFormatters(FormatterRegistry registry) {
    // An offset's "+" arrives as a space unless the caller encoded it, and can mean nothing else.
    registry.addConverter(
        String.class, Instant.class, text -> Check.time("", text.replace(' ', '+')));
  }

  @Override
  public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
    resolvers.add(
        new Resolver(Caller.class, request -> requireNonNull(Visit.of(request)).caller()));
    resolvers.add(
        new Resolver(
            PageRequest.class,
            request ->
                PageRequest.parse(request.getParameter("limit"), request.getParameter("cursor"))));
  }

  private record Resolver(Class<?> type, Function<HttpServletRequest, Object> resolve)
      implements HandlerMethodArgumentResolver {
    @Override
    public boolean supportsParameter(MethodParameter parameter) {
      return parameter.getParameterType() == type;
    }

    @Override
    public Object resolveArgument(
        MethodParameter parameter,
        @Nullable ModelAndViewContainer model,
        NativeWebRequest request,
        @Nullable WebDataBinderFactory binders) {
      return resolve.apply((HttpServletRequest) request.getNativeRequest());
    }
  }
}

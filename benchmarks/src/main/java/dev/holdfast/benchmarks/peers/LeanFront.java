package dev.holdfast.benchmarks.peers;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.oauth2.server.resource.InvalidBearerTokenException;
import org.springframework.security.oauth2.server.resource.authentication.BearerTokenAuthenticationToken;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Takes {@code POST /orders} ahead of Spring Security's filters and Spring MVC, and calls the token
 * check and the handler that they would call.
 */
@Component
@ConditionalOnProperty(name = "peer.name", havingValue = "redis-lua-lean")
@Order(Ordered.HIGHEST_PRECEDENCE)
final class LeanFront extends HttpFilter {
  private static final String BEARER = "Bearer ";

  private final AuthenticationManager tokens;
  private final Api api;
  private final JsonMapper json;

  LeanFront(AuthenticationManager tokens, Api api, JsonMapper json) {
    this.tokens = tokens;
    this.api = api;
    this.json = json;
  }

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    if (!request.getMethod().equals("POST") || !request.getRequestURI().equals("/orders")) {
      chain.doFilter(request, response);
      return;
    }
    try {
      write(place(request), response);
    } catch (AuthenticationException e) {
      response.setStatus(HttpServletResponse.SC_UNAUTHORIZED);
    } catch (JacksonException e) {
      response.setStatus(HttpServletResponse.SC_BAD_REQUEST);
    } catch (ResponseStatusException e) {
      response.setStatus(e.getStatusCode().value());
    }
  }

  private ResponseEntity<?> place(HttpServletRequest request) throws IOException {
    var authorization = requireNonNullElse(request.getHeader(HttpHeaders.AUTHORIZATION), "");
    if (!authorization.startsWith(BEARER)) throw new InvalidBearerTokenException("No bearer token");
    var token = new BearerTokenAuthenticationToken(authorization.substring(BEARER.length()));
    return api.place(
        tokens.authenticate(token),
        requireNonNullElse(request.getHeader("Idempotency-Key"), ""),
        json.readValue(request.getInputStream(), Api.OrderBody.class));
  }

  private void write(ResponseEntity<?> answer, HttpServletResponse response) throws IOException {
    var body = json.writeValueAsBytes(answer.getBody());
    response.setStatus(answer.getStatusCode().value());
    response.setContentType(answer.getHeaders().getFirst(HttpHeaders.CONTENT_TYPE));
    response.setContentLength(body.length);
    response.getOutputStream().write(body);
  }
}

package dev.holdfast.order.console;

import dev.holdfast.platform.idempotency.IdempotencyKey;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.sql.Failure;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.io.entity.InputStreamEntity;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;

/**
 * Passes a request on to one service and its answer back, both as streams. The only token that goes
 * along is the caller's own, so the service decides what is allowed.
 */
final class Forwarder {
  private static final Logger log = LoggerFactory.getLogger(Forwarder.class);

  private static final int CALLS_AT_ONCE = 16;
  private static final Timeout TO_CONNECT = Timeout.ofSeconds(2);

  private static final List<String> REQUEST_HEADERS =
      List.of(
          HttpHeaders.AUTHORIZATION,
          HttpHeaders.ACCEPT,
          HttpHeaders.CONTENT_TYPE,
          IdempotencyKey.HEADER);
  private static final List<String> ANSWER_HEADERS =
      List.of(HttpHeaders.CONTENT_TYPE, HttpHeaders.RETRY_AFTER, HttpHeaders.WWW_AUTHENTICATE);

  // The client would end a chunked body in good order even if the caller's broke off, and half a
  // spreadsheet would be imported as a whole one.
  private static final Problem LENGTH_REQUIRED =
      Problem.of(411, "LENGTH_REQUIRED", "A forwarded body needs a Content-Length.");

  private final String service;
  private final String url;
  private final CloseableHttpClient http;

  Forwarder(String service, String url) {
    this.service = service;
    this.url = url;
    var connections =
        ConnectionConfig.custom()
            .setConnectTimeout(TO_CONNECT)
            // Nothing is retried, so no call may go out on a connection that a restart has closed.
            .setValidateAfterInactivity(TimeValue.ZERO_MILLISECONDS)
            .build();
    this.http =
        HttpClients.createMinimal(
            PoolingHttpClientConnectionManagerBuilder.create()
                .setDefaultConnectionConfig(connections)
                .setMaxConnPerRoute(CALLS_AT_ONCE)
                .build());
  }

  /**
   * @param path percent-encoded
   * @param patience how long the service may be silent
   */
  void forward(
      HttpServletRequest request, String path, HttpServletResponse response, Duration patience)
      throws IOException {
    if (url.isEmpty()) {
      var variable = "HOLDFAST_" + service.toUpperCase(Locale.ROOT) + "_URL";
      throw unavailable("cannot be reached: order-service has no " + variable).toException();
    }
    var call = callFor(request, path, patience);
    try {
      http.execute(call, answer -> copy(answer, response));
    } catch (IOException e) {
      log.warn("A call to {}-service failed: {}", service, Failure.describe(e));
      throw unavailable("did not answer").toException();
    }
  }

  private HttpUriRequestBase callFor(HttpServletRequest request, String path, Duration patience)
      throws IOException {
    if (request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null)
      throw LENGTH_REQUIRED.toException();
    var query = request.getQueryString() == null ? "" : "?" + request.getQueryString();
    var call = new HttpUriRequestBase(request.getMethod(), URI.create(url + path + query));
    call.setConfig(
        RequestConfig.custom()
            .setConnectionRequestTimeout(TO_CONNECT)
            .setResponseTimeout(Timeout.of(patience))
            .build());
    for (var name : REQUEST_HEADERS) {
      if (request.getHeader(name) != null) call.setHeader(name, request.getHeader(name));
    }
    long length = request.getContentLengthLong();
    if (length > 0) call.setEntity(new InputStreamEntity(request.getInputStream(), length, null));
    return call;
  }

  private static HttpServletResponse copy(ClassicHttpResponse answer, HttpServletResponse response)
      throws IOException {
    response.setStatus(answer.getCode());
    for (var name : ANSWER_HEADERS) {
      for (var header : answer.getHeaders(name)) response.setHeader(name, header.getValue());
    }
    if (answer.getEntity() != null) answer.getEntity().writeTo(response.getOutputStream());
    return response;
  }

  private Problem unavailable(String complaint) {
    return Problem.of(503, "UNAVAILABLE", service + "-service " + complaint + ".");
  }
}

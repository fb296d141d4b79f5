package dev.holdfast.platform.web;

import static java.util.Objects.requireNonNullElse;

import dev.holdfast.platform.Json;
import dev.holdfast.platform.input.InvalidField;
import dev.holdfast.platform.input.StrictJson;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.problem.ProblemException;
import dev.holdfast.platform.sql.Failure;
import dev.holdfast.platform.tracing.LogFields;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.concurrent.CompletionException;
import org.apache.coyote.BadRequestException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import org.springframework.web.util.DisconnectedClientHelper;

/** Answers whatever ended a request with {@code application/problem+json}. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class ProblemResponses implements HandlerExceptionResolver {
  static final Problem BODY_MISSING = Problem.invalid("body", "is missing or incomplete");

  private static final Logger log = LoggerFactory.getLogger(ProblemResponses.class);

  @Override
  public @Nullable ModelAndView resolveException(
      HttpServletRequest request,
      HttpServletResponse response,
      @Nullable Object handler,
      Exception thrown) {
    // Tomcat has refused a body that stalled or broke off. Rethrowing would make that a 500.
    if (request.getAttribute(RequestDispatcher.ERROR_EXCEPTION) != null) return new ModelAndView();
    // Left to the server, which breaks the connection: half an answer must not look like a whole
    // one.
    if (response.isCommitted()) return null;
    try {
      response.reset();
      if (thrown instanceof ErrorResponse error)
        error.getHeaders().toSingleValueMap().forEach(response::setHeader);
      write(toProblem(thrown, request), response);
    } catch (IOException callerLeft) {
      log.debug("Could not send a problem", callerLeft);
    }
    return new ModelAndView();
  }

  static void write(Problem problem, HttpServletResponse response) throws IOException {
    // Tomcat has taken the answer over, after a body that stalled or broke off.
    if (response.isCommitted()) return;
    RequestMeters.count(problem);
    var bytes = body(problem);
    response.setStatus(problem.status());
    if (problem.status() == 401) response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
    if (problem.status() == 503) response.setHeader(HttpHeaders.RETRY_AFTER, "1");
    response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
    response.setContentLength(bytes.length);
    response.getOutputStream().write(bytes);
  }

  static byte[] body(Problem problem) {
    var body = new LinkedHashMap<String, Object>();
    body.put("type", "about:blank");
    body.put("title", HttpStatus.valueOf(problem.status()).getReasonPhrase());
    body.put("status", problem.status());
    body.put("code", problem.code());
    body.put("detail", problem.detail());
    body.putAll(problem.facts());
    return Json.MAPPER.writeValueAsBytes(body);
  }

  /** A refusal by HTTP itself, such as an unknown route, has its status's name as its code. */
  static Problem ofStatus(int status, @Nullable String detail) {
    var known = HttpStatus.valueOf(status);
    var code = known == HttpStatus.BAD_REQUEST ? "INVALID_REQUEST" : known.name();
    return Problem.of(status, code, requireNonNullElse(detail, known.getReasonPhrase()));
  }

  static Problem toProblem(Throwable thrown, HttpServletRequest request) {
    return switch (thrown) {
      case ProblemException refusal -> refusal.problem();
      case CompletionException chained when chained.getCause() != null ->
          toProblem(chained.getCause(), request);
      case MethodArgumentTypeMismatchException mismatch ->
          Problem.invalid(mismatch.getName(), complaint(mismatch));
      case HttpMessageNotReadableException unread -> BODY_MISSING;
      case BadRequestException unread -> BODY_MISSING;
      case InvalidParameterException query ->
          Problem.invalid("query", "must be percent-encoded UTF-8");
      case NoResourceFoundException route -> ofStatus(404, "There is no such route.");
      case ErrorResponse error ->
          ofStatus(error.getStatusCode().value(), error.getBody().getDetail());
      default -> unexpected(thrown, request);
    };
  }

  private static String complaint(MethodArgumentTypeMismatchException mismatch) {
    if (mismatch.getMostSpecificCause() instanceof InvalidField invalid) return invalid.complaint();
    return "must be " + StrictJson.describe(mismatch.getParameter().getParameterType());
  }

  private static Problem unexpected(Throwable thrown, HttpServletRequest request) {
    if (Failure.of(thrown) != Failure.BAD_ENTRY) {
      LogFields.ofRequest(log.atWarn(), request)
          .log("The database failed a request: {}", Failure.describe(thrown));
      return Problem.UNAVAILABLE;
    }
    if (DisconnectedClientHelper.isClientDisconnectedException(thrown)) {
      return Problem.invalid("body", "is incomplete");
    }
    LogFields.ofRequest(log.atError(), request).setCause(thrown).log("A request failed");
    return ofStatus(500, "The request failed. The service's log has the cause.");
  }
}

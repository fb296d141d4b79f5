package dev.holdfast.platform.web;

import static java.util.Objects.requireNonNull;

import dev.holdfast.platform.Json;
import dev.holdfast.platform.input.StrictJson;
import dev.holdfast.platform.problem.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractGenericHttpMessageConverter;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Reads request bodies strictly and within their limit, and writes answers with their length. */
final class JsonBodies extends AbstractGenericHttpMessageConverter<Object> {

  private static final int LARGEST_BODY = 1 << 20;
  private static final int CHUNK = 4096;
  private static final Duration TIME_TO_SEND = Duration.ofSeconds(10);
  private static final Problem TOO_LARGE =
      ProblemResponses.ofStatus(413, "A JSON body may have at most 1 MB.");
  private static final Problem TOO_SLOW =
      ProblemResponses.ofStatus(408, "A JSON body must arrive within 10 seconds.");

  JsonBodies() {
    super(MediaType.APPLICATION_JSON, new MediaType("application", "*+json"));
  }

  /** Text and bytes are already what their route wants to send. */
  @Override
  protected boolean supports(Class<?> type) {
    return type != String.class && type != byte[].class;
  }

  @Override
  @SuppressWarnings("NullAway") // Spring takes null for an absent body, as from its own converter.
  public Object read(Type type, @Nullable Class<?> context, HttpInputMessage request)
      throws IOException {
    var current =
        ((ServletRequestAttributes) RequestContextHolder.currentRequestAttributes()).getRequest();
    return StrictJson.read(
        receive(request.getBody(), current, requireNonNull(Visit.of(current))), type);
  }

  static boolean isSent(HttpServletRequest request) {
    return request.getContentLengthLong() > 0
        || request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null;
  }

  /** Reads a whole body, unless it is too large, trickles in, or no longer fits the heap. */
  static byte[] receive(InputStream from, HttpServletRequest request, Visit visit)
      throws IOException {
    long declared = request.getContentLengthLong();
    if (declared > LARGEST_BODY) throw TOO_LARGE.toException();
    long start = System.nanoTime();
    var chunk = new byte[declared < 0 ? CHUNK : Math.clamp(declared, 1, CHUNK)];
    var body = new ByteArrayOutputStream(chunk.length);
    for (int length = from.read(chunk); length >= 0; length = from.read(chunk)) {
      if (body.size() + length > LARGEST_BODY) throw TOO_LARGE.toException();
      if (System.nanoTime() - start > TIME_TO_SEND.toNanos()) throw TOO_SLOW.toException();
      visit.ticket().addBody(length);
      body.write(chunk, 0, length);
    }
    return body.toByteArray();
  }

  @Override
  protected Object readInternal(Class<?> type, HttpInputMessage request) throws IOException {
    return read(type, null, request);
  }

  @Override
  protected void writeInternal(Object answer, @Nullable Type type, HttpOutputMessage response)
      throws IOException {
    var bytes = Json.ANSWERS.writeValueAsBytes(answer);
    response.getHeaders().setContentLength(bytes.length);
    response.getBody().write(bytes);
  }
}

package dev.holdfast.platform.web;

import dev.holdfast.platform.input.StrictJson;
import java.io.IOException;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractGenericHttpMessageConverter;
import tools.jackson.databind.json.JsonMapper;

/** Reads request bodies strictly and within their limit, and writes answers with their length. */
final class JsonBodies extends AbstractGenericHttpMessageConverter<Object> {
  private static final int LARGEST_BODY = 1 << 20;
  private static final JsonMapper ANSWERS = JsonMapper.shared();

  JsonBodies() {
    super(MediaType.APPLICATION_JSON, new MediaType("application", "*+json"));
  }

  /** Text and bytes are already what their route wants to send. */
  @Override
  protected boolean supports(Class<?> type) {
    return type != String.class && type != byte[].class;
  }

  @Override
  public Object read(Type type, @Nullable Class<?> context, HttpInputMessage request)
      throws IOException {
    if (request.getHeaders().getContentLength() <= LARGEST_BODY) {
      var body = request.getBody().readNBytes(LARGEST_BODY + 1);
      if (body.length <= LARGEST_BODY) return StrictJson.read(body, type);
    }
    throw ProblemResponses.ofStatus(413, "A JSON body may have at most 1 MB.").toException();
  }

  @Override
  protected Object readInternal(Class<?> type, HttpInputMessage request) throws IOException {
    return read(type, null, request);
  }

  @Override
  protected void writeInternal(Object answer, @Nullable Type type, HttpOutputMessage response)
      throws IOException {
    var bytes = ANSWERS.writeValueAsBytes(answer);
    response.getHeaders().setContentLength(bytes.length);
    response.getBody().write(bytes);
  }
}

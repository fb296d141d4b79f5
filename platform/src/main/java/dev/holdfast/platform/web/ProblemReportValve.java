package dev.holdfast.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/** Answers with a problem, not a web page, where Tomcat itself refuses a request. */
final class ProblemReportValve extends ErrorReportValve {
  @Override
  protected void report(Request request, Response response, @Nullable Throwable thrown) {
    if (response.getStatus() < 400
        || response.getContentWritten() > 0
        || !response.setErrorReported()) return;
    try {
      response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
      response.setCharacterEncoding(UTF_8);
      var writer = response.getReporter();
      if (writer == null) return;
      var problem = ProblemResponses.ofStatus(response.getStatus(), response.getMessage());
      writer.write(new String(ProblemResponses.body(problem), UTF_8));
      response.finishResponse();
    } catch (IOException callerLeft) {
      getContainer().getLogger().debug("Could not send a problem", callerLeft);
    }
  }
}

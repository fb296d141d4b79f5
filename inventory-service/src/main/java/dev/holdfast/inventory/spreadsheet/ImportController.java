package dev.holdfast.inventory.spreadsheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.holdfast.inventory.spreadsheet.Importer.CountTime;
import dev.holdfast.inventory.spreadsheet.Importer.ImportResult;
import dev.holdfast.inventory.stock.StockCounts;
import dev.holdfast.platform.apidocs.Refuses;
import dev.holdfast.platform.input.Check;
import dev.holdfast.platform.problem.Problem;
import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ImportController {
  // Each takes a file's worth of disk, and one of the connections that orders need too.
  private static final int MOST_AT_ONCE = 3;
  private static final int PATIENCE_SECONDS = 2;

  private final Semaphore places = new Semaphore(MOST_AT_ONCE, true);
  private final Importer importer;
  private final StockCounts counts;
  private final Clock clock;

  ImportController(Importer importer, StockCounts counts, Clock clock) {
    this.importer = importer;
    this.counts = counts;
    this.clock = clock;
  }

  /**
   * Imports products and stock from a spreadsheet. All of it is applied, or none.
   *
   * @param dryRun checks the file, and changes nothing
   * @param countedAt when {@code on_hand} was counted: now by default
   */
  @PostMapping(
      path = "/product-imports",
      consumes = {"text/csv", "text/tab-separated-values"})
  @Requires(Scope.ADMIN)
  @Refuses(status = 400, code = "INVALID_IMPORT", when = "`errors` lists the lines that are wrong.")
  ImportResult importProducts(
      @RequestParam(defaultValue = "false") boolean dryRun,
      @RequestParam @Nullable Instant countedAt,
      HttpServletRequest request)
      throws IOException, InterruptedException {
    // A bare ?dryRun would take the default, and run for real.
    Check.that(!"".equals(request.getParameter("dryRun")), "dryRun", "must be true or false");
    counts.checkCountedAt(countedAt);
    Upload.refuseIfTooLarge(request.getContentLengthLong());
    var counted = new CountTime(requireNonNullElse(countedAt, clock.instant()), countedAt != null);
    var charset = MediaType.parseMediaType(request.getContentType()).getCharset();

    if (!places.tryAcquire(PATIENCE_SECONDS, SECONDS)) throw Problem.BUSY.toException();
    try (var upload = Upload.toTemporaryFile()) {
      upload.receive(request.getInputStream());
      var sheet = new Sheet(upload.file(), requireNonNullElse(charset, UTF_8));
      return dryRun ? importer.check(sheet, counted) : importer.apply(sheet, counted);
    } finally {
      places.release();
    }
  }
}

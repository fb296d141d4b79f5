package dev.holdfast.inventory.spreadsheet;

import dev.holdfast.platform.security.Requires;
import dev.holdfast.platform.security.Scope;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ExportController {
  private final Exporter exporter;

  ExportController(Exporter exporter) {
    this.exporter = exporter;
  }

  /**
   * With {@code Accept: text/csv}, exports all products as a file that imports back unchanged.
   *
   * @param stock whether the export has the column {@code on_hand}
   */
  @GetMapping(path = "/products", produces = "text/csv")
  @Requires(Scope.ADMIN)
  void exportProducts(
      @RequestParam(defaultValue = "false") boolean stock, HttpServletResponse response)
      throws IOException {
    response.setContentType("text/csv;charset=UTF-8");
    response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"products.csv\"");
    exporter.write(stock, response.getOutputStream());
  }
}

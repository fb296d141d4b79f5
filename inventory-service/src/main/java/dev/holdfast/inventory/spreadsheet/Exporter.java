package dev.holdfast.inventory.spreadsheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.holdfast.platform.sql.Columns;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Writes the catalogue as CSV, a page at a time, so that a slow client holds no connection. */
@Repository
class Exporter {
  private static final int PAGE = 2000;

  private record Line(String sku, List<String> cells) {}

  private final JdbcClient jdbc;

  Exporter(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /** Leaves the stream open, since closing it after a failure would pass half a file as whole. */
  void write(boolean withStock, OutputStream out) throws IOException {
    var columns =
        Stream.of(Column.values()).filter(column -> withStock || column != Column.ON_HAND).toList();
    var text = new OutputStreamWriter(out, UTF_8);
    text.write(Sheet.BYTE_ORDER_MARK); // without which Excel does not read UTF-8
    var csv = CsvWriter.builder().build(text);
    csv.writeRecord(columns.stream().map(Column::title).toList());
    for (var page = after("", columns);
        !page.isEmpty();
        page = after(page.getLast().sku(), columns)) {
      page.forEach(line -> csv.writeRecord(line.cells()));
    }
    csv.flush();
  }

  private List<Line> after(String sku, List<Column> columns) {
    return jdbc.sql(
            """
            SELECT products.*, stock.on_hand FROM products JOIN stock USING (sku)
            WHERE products.sku > :after AND stock.sku > :after ORDER BY sku LIMIT :rows""")
        .param("after", sku)
        .param("rows", PAGE)
        .query(
            (row, n) -> {
              var cells = new ArrayList<String>();
              for (var column : columns) cells.add(cell(row, column));
              return new Line(row.getString("sku"), cells);
            })
        .list();
  }

  private static String cell(ResultSet row, Column column) throws SQLException {
    var name = column.title();
    return switch (column) {
      case SKU, NAME, BRAND -> FormulaGuard.add(Objects.toString(row.getString(name), ""));
      case PRICE -> Prices.format(row.getLong(name), row.getString("currency"));
      case SALE_STARTS_AT, SALE_ENDS_AT -> Objects.toString(Columns.instant(row, name), "");
      case CURRENCY, ACTIVE, MAX_PER_CUSTOMER, ON_HAND -> Objects.toString(row.getObject(name), "");
    };
  }
}

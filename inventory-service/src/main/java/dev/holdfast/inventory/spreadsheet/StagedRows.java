package dev.holdfast.inventory.spreadsheet;

import dev.holdfast.platform.sql.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * A file's rows in a temporary table of the current transaction. PostgreSQL sorts them there, on
 * disk and with no WAL, into the order in which every writer locks.
 */
@Repository
class StagedRows {
  private static final int CHUNK = 5000;
  private static final String BETWEEN_CELLS = "\t"; // which no cell holds any more

  private final JdbcClient jdbc;

  StagedRows(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  Sheet.Summary load(Sheet sheet, ImportErrors errors) {
    jdbc.sql(
            """
            CREATE TEMPORARY TABLE import_rows (line integer, sku text COLLATE "C", cells text)
            ON COMMIT DROP""")
        .update();
    var chunks = new Chunks(this::insert);
    var summary = sheet.read(chunks::add, errors);
    chunks.flush();
    return summary;
  }

  /** By SKU, then by line. The action may run statements of its own. */
  void forEachChunk(Consumer<List<Row>> action) {
    var chunks = new Chunks(action);
    jdbc.sql("SELECT line, cells FROM import_rows ORDER BY sku, line")
        .withFetchSize(CHUNK)
        .query(
            row -> {
              chunks.add(
                  new Row(row.getInt(1), List.of(row.getString(2).split(BETWEEN_CELLS, -1))));
            });
    chunks.flush();
  }

  private void insert(List<Row> rows) {
    jdbc.sql("INSERT INTO import_rows SELECT * FROM unnest(?, ?, ?)")
        .params(
            Columns.of(rows)
                .integer(Row::line)
                .text(Row::sku)
                .text(row -> String.join(BETWEEN_CELLS, row.cells()))
                .arrays())
        .update();
  }

  private static final class Chunks {
    private final Consumer<List<Row>> action;
    private List<Row> rows = new ArrayList<>();

    Chunks(Consumer<List<Row>> action) {
      this.action = action;
    }

    void add(Row row) {
      rows.add(row);
      if (rows.size() == CHUNK) flush();
    }

    void flush() {
      if (!rows.isEmpty()) action.accept(rows);
      rows = new ArrayList<>();
    }
  }
}
